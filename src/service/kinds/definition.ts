import type { JsonObject } from '../../history/format/canonical-json.js';

/**
 * All that KnightQL knows about one kind of computation. Recording, replay and recomputation work
 * from these alone. A canonical input is itself valid as arguments, which is what lets a record be
 * solved again.
 */
export interface Definition<
  Args = unknown,
  Input extends Args & JsonObject = Args & JsonObject,
  Answer extends JsonObject = JsonObject,
> {
  /** Stored in every record, so it never changes. */
  readonly kind: string;
  /** Raise it whenever some question of this kind would get another outcome, and only then. */
  readonly solverVersion: string;

  /** The one spelling of the question. Throws an ApiError if the arguments have none. */
  canonicalize(args: Args): Input;
  /** Throws an ApiError if the question is invalid or over one of this kind's limits. */
  check(input: Input): void;
  /** Whether solving takes well under a millisecond, and so may run on the event loop. */
  isCheap(input: Input): boolean;
  solve(input: Input): Answer;
  /** For two answers whose bytes differ: whether each is as right as the other. */
  areEquivalent?(input: Input, first: Answer, second: Answer): boolean;

  /** Both are derived again to check old records, so what a release wrote is never reworded. */
  summarizeInput(input: Input): string;
  summarizeAnswer(answer: Answer, input: Input): string;
}
