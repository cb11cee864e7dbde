/** Text that cannot be read. The message completes a sentence about it, as in "has no rows". */
export class NotationError extends Error {}

/** Text that could be read, but describes more than is allowed. */
export class TooLargeError extends NotationError {}
