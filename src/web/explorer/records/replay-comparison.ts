import { isTransient } from '../../../errors.js';
import type { ReplayOutcome } from '../api/generated';
import type { RowFragment } from './generated';

/** This says how a replay compares with the record whose question it solved again. */
export type Comparison = ReplayOutcome | 'REPLAY_UNFINISHED' | 'ORIGINAL_UNFINISHED';

export const COMPARISON_TEXT: Record<Comparison, string> = {
  IDENTICAL: 'Identical: the same outcome again.',
  EQUIVALENT: 'Equivalent: another answer, just as right.',
  DIFFERENT: 'Different: the two disagree.',
  REPLAY_UNFINISHED: 'Nothing to compare: the replay did not finish.',
  ORIGINAL_UNFINISHED: 'Nothing to compare: the original did not finish, and the replay did.',
};

/**
 * Returns undefined for a record that is not a replay. If the original failed with a transient
 * error, such as a timeout, the API says DIFFERENT, though there is no answer to compare.
 */
export function comparisonOf({ replayOutcome, replayOf }: RowFragment): Comparison | undefined {
  if (replayOutcome === null) return replayOf ? 'REPLAY_UNFINISHED' : undefined;
  return isTransient(replayOf?.error?.code) ? 'ORIGINAL_UNFINISHED' : replayOutcome;
}
