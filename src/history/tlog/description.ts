// The command and the page show this for a receipt. The signer chose all of its text.
import type { RecordWithoutRequest } from '../format/record.js';

export interface Description {
  readonly question: string;
  readonly answer: string;
  /** The time is in RFC 3339, in UTC. */
  readonly time: string;
  readonly caller: string | null;
  readonly id: string;
  readonly input: string;
  readonly outcome: string;
}

export function describeRecord({ entry, input, outcome }: RecordWithoutRequest): Description {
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
