import { sendOperation } from '../api/client';
import { partialDataOf } from './damage';
import {
  ComputationByNumberDocument,
  type ComputationByNumberQuery,
  ComputationDocument,
  type ComputationQuery,
  type DetailsFragment,
} from './generated';

export interface RecordLookup {
  /** This is absent if there is no such record, or if it is too damaged to be read. */
  readonly record?: DetailsFragment;
  readonly isDamaged: boolean;
}

type Data = Partial<ComputationQuery & ComputationByNumberQuery> | null | undefined;

/** Fetches one record's details. For a damaged record, it returns whatever can still be read. */
export async function readRecord(
  signal: AbortSignal,
  idOrNumber: string | number,
): Promise<RecordLookup> {
  try {
    const data = await (typeof idOrNumber === 'number'
      ? sendOperation(ComputationByNumberDocument, { sequence: idOrNumber }, signal)
      : sendOperation(ComputationDocument, { id: idOrNumber }, signal));
    const record = recordIn(data);
    return { record, isDamaged: record?.damaged === true };
  } catch (error) {
    return { record: recordIn(partialDataOf(error) as Data), isDamaged: true };
  }
}

function recordIn(data: Data): DetailsFragment | undefined {
  return data?.computation ?? data?.history?.edges[0]?.node;
}
