import type { JsonObject } from '../../history/format/canonical-json.js';

/**
 * A definition holds all that recording, replay and recomputation need to know about one kind.
 *
 * `Args` are a field's arguments as given. `Input` is their canonical form, which is the same
 * however they were written. An input is valid as arguments, so a record can be solved again.
 */
export interface Definition<
  Args = unknown,
  Input extends Args & JsonObject = Args & JsonObject,
  Answer extends JsonObject = JsonObject,
> {
  /** Every record stores this name, so it never changes. */
  readonly kind: string;
  /** Raise it whenever some question of this kind would get another outcome, and only then. */
  readonly solverVersion: string;

  /** Throws an ApiError if the arguments have no canonical form. */
  canonicalize(args: Args): Input;
  /** Throws an ApiError if the question is invalid or over one of this kind's limits. */
  check(input: Input): void;
  /** Says whether solving takes well under a millisecond, and so may run on the event loop. */
  isCheap(input: Input): boolean;
  solve(input: Input): Answer;
  /** Says whether two answers whose bytes differ are equally right. */
  areEquivalent?(input: Input, first: Answer, second: Answer): boolean;

  /**
   * A summary is a few words for the history, such as "a1 to h8 on 8x8" or "6 moves". Both are
   * derived again to check old records, so their wording never changes.
   */
  summarizeInput(input: Input): string;
  summarizeAnswer(answer: Answer, input: Input): string;
}
