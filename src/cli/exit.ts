/**
 * These are the program's exit statuses. Those above 2 are for `watch`, so that its status 1 always
 * means that the history was rewritten or shortened.
 */
export const EXIT = { done: 0, failed: 1, usage: 2, noAnswer: 3, pruned: 4, otherKey: 5 } as const;

/** A StatusError is a failure that has its own exit status. */
export class StatusError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A UsageError means that the command's arguments or settings are wrong. */
export class UsageError extends StatusError {
  constructor(message: string) {
    super(EXIT.usage, message);
  }
}

/** A ReportedFault only sets the exit status, since the command has printed what is wrong. */
export class ReportedFault extends Error {}
