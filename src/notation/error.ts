/** The text cannot be read. The message completes a sentence about it, as in "has no rows". */
export class NotationError extends Error {}

/** The text is well formed, but describes more than is allowed. */
export class TooLargeError extends NotationError {}

/**
 * The map could be read if a legend named `symbols`. `problem` says what is wrong, and `advice`
 * says which arguments of the API would settle it.
 */
export class UnknownSymbolsError extends NotationError {
  constructor(
    readonly problem: string,
    advice: string,
    readonly symbols: readonly string[],
  ) {
    super(`${problem} ${advice}`);
  }
}
