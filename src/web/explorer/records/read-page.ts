import { sendOperation } from '../api/client';
import type { HistoryFilter } from '../api/generated';
import { MAX_INT } from '../api/limits';
import { sendDespiteDamage } from './damage';
import {
  HistoryDocument,
  HistoryNumbersDocument,
  type HistoryQueryVariables,
  type RowFragment,
} from './generated';

export interface Row {
  readonly sequence: number;
  /** This is absent if the record is too damaged to read. */
  readonly record?: RowFragment;
}

export interface RecordPage {
  /** The newest row comes first. */
  readonly rows: readonly Row[];
  readonly hasOlder: boolean;
  /** Counting the matches on all pages is slow, so this is 0 without `withTotal`. */
  readonly total: number;
}

export function narrowToRange(filter: HistoryFilter, low: number, high = MAX_INT): HistoryFilter {
  return {
    ...filter,
    minSequence: Math.max(low, filter.minSequence ?? low),
    maxSequence: Math.min(high, filter.maxSequence ?? high),
  };
}

export async function readPage(
  signal: AbortSignal,
  variables: HistoryQueryVariables,
): Promise<RecordPage> {
  const history = (await sendDespiteDamage(HistoryDocument, variables, signal)).data?.history;
  if (history) {
    const rows = history.edges.map(({ node }) => ({ sequence: node.sequence, record: node }));
    return { rows, hasOlder: history.pageInfo.hasNextPage, total: history.totalCount ?? 0 };
  }

  // A damaged record failed a non-null field, so GraphQL made the whole page null. Fetch only the
  // page's record numbers, and then each record by itself.
  const { history: numbers } = await sendOperation(HistoryNumbersDocument, variables, signal);
  const rows = (numbers?.edges ?? []).map(async ({ node: { sequence } }) => {
    const alone = { filter: narrowToRange({}, sequence, sequence), first: 1, withTotal: false };
    const { data } = await sendDespiteDamage(HistoryDocument, alone, signal);
    return { sequence, record: data?.history?.edges[0]?.node };
  });
  return {
    rows: await Promise.all(rows),
    hasOlder: numbers?.pageInfo.hasNextPage ?? false,
    total: numbers?.totalCount ?? 0,
  };
}
