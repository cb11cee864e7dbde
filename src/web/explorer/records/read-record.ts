import { ask } from '../api/client';
import { partialDataOf } from './damage';
import {
  ComputationByNumberDocument,
  type ComputationByNumberQuery,
  ComputationDocument,
  type ComputationQuery,
  type DetailsFragment,
} from './generated';

export interface Lookup {
  /** This is absent if there is no such record, or if it is too damaged to be read. */
  readonly record?: DetailsFragment;
  readonly isDamaged: boolean;
}

type Data = Partial<ComputationQuery & ComputationByNumberQuery> | null | undefined;

export async function readRecord(signal: AbortSignal, wanted: string | number): Promise<Lookup> {
  try {
    const data = await (typeof wanted === 'number'
      ? ask(ComputationByNumberDocument, { sequence: wanted }, signal)
      : ask(ComputationDocument, { id: wanted }, signal));
    const record = recordIn(data);
    return { record, isDamaged: record?.damaged === true };
  } catch (error) {
    return { record: recordIn(partialDataOf(error) as Data), isDamaged: true };
  }
}

function recordIn(data: Data): DetailsFragment | undefined {
  return data?.computation ?? data?.history?.edges[0]?.node;
}
