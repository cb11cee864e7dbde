import type { HistoryFilter } from '../api/generated';
import { isDamage } from './damage';
import {
  HistoryDocument,
  HistoryNumbersDocument,
  type HistoryQuery,
  type HistoryQueryVariables,
  type RowFragment,
} from './generated';
import { type Api, ask } from './use-api-action';

export interface Row {
  readonly sequence: number;
  /** Absent if the record is too damaged to be read. */
  readonly record?: RowFragment;
}

export interface Page {
  /** Newest first. */
  readonly rows: readonly Row[];
  readonly hasOlder: boolean;
  /** Of all pages, or 0 if it was not asked for. Counting scans every record in the filter's range. */
  readonly total: number;
}

/** Narrows a filter to the records from `low` to `high`, both inclusive. */
export function within(filter: HistoryFilter, low: number, high: number): HistoryFilter {
  return {
    ...filter,
    minSequence: Math.max(low, filter.minSequence ?? low),
    maxSequence: Math.min(high, filter.maxSequence ?? high),
  };
}

export async function readPage(api: Api, variables: HistoryQueryVariables): Promise<Page> {
  const history = await readDespiteDamage(api, variables);
  if (history) {
    const rows = history.edges.map(({ node }) => ({ sequence: node.sequence, record: node }));
    return { rows, hasOlder: history.pageInfo.hasNextPage, total: history.totalCount ?? 0 };
  }

  // One required field that fails makes the whole page null, so each record is then read by itself.
  const { history: numbers } = await ask(api, HistoryNumbersDocument, variables);
  const rows = (numbers?.edges ?? []).map(async ({ node: { sequence } }) => {
    const filter = within({}, sequence, sequence);
    const alone = await readDespiteDamage(api, { filter, first: 1, withTotal: false });
    return { sequence, record: alone?.edges[0]?.node };
  });
  return {
    rows: await Promise.all(rows),
    hasOlder: numbers?.pageInfo.hasNextPage ?? false,
    total: numbers?.totalCount ?? 0,
  };
}

async function readDespiteDamage(
  api: Api,
  variables: HistoryQueryVariables,
): Promise<HistoryQuery['history'] | undefined> {
  try {
    return (await ask(api, HistoryDocument, variables)).history;
  } catch (error) {
    if (!isDamage(error)) throw error;
    return (error.data as HistoryQuery | null)?.history;
  }
}
