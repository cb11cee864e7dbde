/** The text cannot be read. The message completes a sentence about it, as in "has no rows". */
export class NotationError extends Error {}

/** The text is well formed, but describes more than is allowed. */
export class TooLargeError extends NotationError {}

/** The map could be read if a legend named `symbols`. `advice` says what to pass to the API. */
export class UnknownSymbolsError extends NotationError {
  constructor(
    readonly problem: string,
    advice: string,
    readonly symbols: readonly string[],
  ) {
    super(`${problem} ${advice}`);
  }
}
