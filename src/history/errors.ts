// Any other error that leaves this folder is a bug, and keeps its stack.

/** A failure of the history whose message is fit for the operator to read. */
export class HistoryError extends Error {}

/** The database cannot be read or written for now. The message may name files: never send it. */
export class StorageError extends HistoryError {}

/** One record is damaged. The message completes a sentence about it, as in "is not JSON". */
export class InvalidRecordError extends HistoryError {
  static changed(evidence: string): InvalidRecordError {
    return new InvalidRecordError(`was changed: ${evidence}`);
  }
}

/** The first fault that a verification found. */
export class VerificationError extends HistoryError {
  constructor(
    /** Of the record at fault, or of the place where one is missing. */
    readonly sequence: number,
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
