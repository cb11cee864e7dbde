/**
 * Only `watch` uses the statuses above 2, so that its status 1 always means that the history was
 * rewritten or shortened.
 */
export const EXIT = { done: 0, failed: 1, usage: 2, noAnswer: 3, pruned: 4, otherKey: 5 } as const;

export class StatusError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class UsageError extends StatusError {
  constructor(message: string) {
    super(EXIT.usage, message);
  }
}

/** A ReportedFault only sets the exit status, since the command has printed what is wrong. */
export class ReportedFault extends Error {}
