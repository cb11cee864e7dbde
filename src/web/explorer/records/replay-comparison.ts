import { TRANSIENT_CODES } from '../../../errors.js';
import type { ReplayOutcome } from '../api/generated';
import type { RowFragment } from './generated';

export type Comparison = ReplayOutcome | 'UNFINISHED' | 'UNCOMPARED';

export const COMPARISON_TEXT: Record<Comparison, string> = {
  IDENTICAL: 'Identical: the same outcome again.',
  EQUIVALENT: 'Equivalent: another answer, just as right.',
  DIFFERENT: 'Different: the two disagree.',
  UNFINISHED: 'Nothing to compare: the replay did not finish.',
  UNCOMPARED: 'Nothing to compare: the original did not finish, and the replay did.',
};

/** The API reports any replay of a timeout as different, though there is no answer to compare. */
export function comparisonOf({ replayOutcome, replayOf }: RowFragment): Comparison | undefined {
  if (replayOutcome === null) return replayOf ? 'UNFINISHED' : undefined;
  const isCutShort = TRANSIENT_CODES.some((code) => code === replayOf?.error?.code);
  return isCutShort ? 'UNCOMPARED' : replayOutcome;
}
