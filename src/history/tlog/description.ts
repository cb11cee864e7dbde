// Whoever signed a receipt chose all of this text, so it is not safe to print as it is.
import type { RecordWithoutRequest } from '../format/record.js';

export interface RecordDescription {
  /** The question and the answer summarise `input` and `outcome`, which are JSON. */
  readonly question: string;
  readonly answer: string;
  readonly time: string;
  readonly caller: string | null;
  readonly id: string;
  readonly input: string;
  readonly outcome: string;
}

export function describeRecord({ entry, input, outcome }: RecordWithoutRequest): RecordDescription {
  const { error } = outcome.parse() as { readonly error?: { readonly code: string } };
  return {
    question: `${entry.kind}, ${entry.inputSummary}`,
    answer: error ? `none; it failed with ${error.code}` : (entry.summary ?? ''),
    time: new Date(entry.createdAt).toISOString(),
    caller: entry.caller,
    id: entry.id,
    input: input.json,
    outcome: outcome.json,
  };
}
