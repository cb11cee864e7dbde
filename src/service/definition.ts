import type { JsonObject } from '../history/format/canonical-json.js';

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

  /** The one spelling of the question. Throws a Refusal if the arguments have none. */
  canonicalize(args: Args): Input;
  /** Throws a Refusal if the question is invalid or over a limit. */
  check(input: Input): void;
  /** Whether solving takes well under a millisecond, and so may run on the event loop. */
  isCheap(input: Input): boolean;
  /** Must give the same answer for the same input while SOLVER_VERSION stands. */
  solve(input: Input): Answer;
  /** For two answers whose bytes differ: whether each is as right as the other. */
  areEquivalent?(input: Input, first: Answer, second: Answer): boolean;

  summarizeInput(input: Input): string;
  summarizeAnswer(answer: Answer, input: Input): string;
}

/** Raise it whenever some question would get another outcome, and only then. */
export const SOLVER_VERSION = '1';
