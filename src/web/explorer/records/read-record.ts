import { isDamage } from './damage';
import {
  ComputationByNumberDocument,
  type ComputationByNumberQuery,
  ComputationDocument,
  type ComputationQuery,
  type DetailsFragment,
} from './generated';
import { type Api, ask } from './use-api-action';

export interface Found {
  /** Absent if there is none, or if it is too damaged to be read. */
  readonly record?: DetailsFragment;
  readonly isDamaged: boolean;
}

type Data = Partial<ComputationQuery & ComputationByNumberQuery> | null | undefined;

/** By its id or its number. */
export async function readRecord(api: Api, wanted: string | number): Promise<Found> {
  try {
    const data = await (typeof wanted === 'number'
      ? ask(api, ComputationByNumberDocument, { sequence: wanted })
      : ask(api, ComputationDocument, { id: wanted }));
    return { record: recordIn(data), isDamaged: false };
  } catch (error) {
    if (!isDamage(error)) throw error;
    return { record: recordIn(error.data), isDamaged: true };
  }
}

function recordIn(data: Data): DetailsFragment | undefined {
  return data?.computation ?? data?.history?.edges[0]?.node;
}
