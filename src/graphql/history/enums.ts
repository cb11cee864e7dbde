import type { ReplayOutcome, Status } from '../../history/format/record.js';
import { KINDS } from '../../service/kinds/index.js';
import { defineEnum } from '../enum.js';

/** Returns the solver field of a kind of computation, such as shortestPath for SHORTEST_PATH. */
export function fieldNameOf(kind: string): string {
  return kind.toLowerCase().replace(/_(.)/g, (_match, initial: string) => initial.toUpperCase());
}

export const KindEnum = defineEnum(
  'ComputationKind',
  'Which solver field was asked.',
  Object.fromEntries(KINDS.map((kind) => [kind, `A question to ${fieldNameOf(kind)}.`])),
);

export const StatusEnum = defineEnum<Status>('ComputationStatus', 'How a computation ended.', {
  SUCCEEDED: 'It has an answer. That does not prove that the answer reached the client.',
  FAILED: 'It was refused, or could not be finished.',
});

export const ReplayOutcomeEnum = defineEnum<ReplayOutcome>(
  'ReplayOutcome',
  'How a replay compares with its original.',
  {
    IDENTICAL: 'The same answer byte for byte, or an error with the same code.',
    EQUIVALENT: 'Another answer that is just as right, such as a second legal path of that length.',
    DIFFERENT: 'The two disagree.',
  },
);

const USAGE_KEYS = {
  HOUR: 'The hour in timeZone. An hour that is repeated when the clocks go back makes two groups.',
  DAY: 'The date in timeZone, however many hours it has.',
  KIND: 'Which solver field was asked.',
  CALLER: "The API key's name, or the token's user, as the server authenticated it.",
  CLIENT_NAME: 'The name that the client gave itself.',
  SOLVER_VERSION: "The solver's version. Each kind has its own versions, so group by KIND too.",
};

export type UsageKey = keyof typeof USAGE_KEYS;

export const UsageKeyEnum = defineEnum('UsageKey', 'What historyUsage can group by.', USAGE_KEYS);
