import { sendDespiteDamage } from './damage';
import {
  ComputationByNumberDocument,
  ComputationDocument,
  type DetailsFragment,
} from './generated';

export interface RecordLookup {
  /** There is none if the record does not exist, or is too damaged to be read. */
  readonly record?: DetailsFragment | null;
  readonly isDamaged: boolean;
}

export async function readRecord(
  signal: AbortSignal,
  idOrNumber: string | number,
): Promise<RecordLookup> {
  const { data, isPartial } = await (typeof idOrNumber === 'number'
    ? sendDespiteDamage(ComputationByNumberDocument, { sequence: idOrNumber }, signal)
    : sendDespiteDamage(ComputationDocument, { id: idOrNumber }, signal));
  const record = data && ('computation' in data ? data.computation : data.history?.edges[0]?.node);
  return { record, isDamaged: isPartial || record?.damaged === true };
}
