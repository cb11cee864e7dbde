// Any other error that leaves this folder is a bug, and keeps its stack.

/** A failure of the history whose message is fit for the operator to read. */
export class HistoryError extends Error {}

/** The database cannot be read or written for now. The message may name files: never send it. */
export class StorageError extends HistoryError {}

/** The database works, but the chain may not grow. The message names no file, so clients see it. */
export class AppendRefusedError extends StorageError {}

/** What is at the location is not the history that this server has been using. */
export class ReplacedError extends StorageError {
  constructor(action: 'write to' | 'sign', location: string, evidence: string) {
    super(
      `Cannot ${action} ${location}, which was replaced while in use: ${evidence}. ` +
        'Stop the server, and start it on the history that is to go on.',
    );
  }
}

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

/** A receipt, a signed checkpoint or a consistency proof does not hold. */
export class ProofError extends HistoryError {}

/** There is no key to sign with. The message may name files: never send it. */
export class SigningError extends HistoryError {}

/** A stored record, or something that the tree is made from, is not as it was written. */
export class DamageError extends HistoryError {
  constructor(
    evidence: string,
    /** Of the record, if the damage is known to be in one. */
    readonly sequence?: number,
  ) {
    super(`The history is damaged: ${evidence}. Run "knightql verify".`);
  }

  static inRecord(sequence: number, predicate: string): DamageError {
    return new DamageError(`record ${sequence} ${predicate}`, sequence);
  }
}

/** Reads or checks a stored record, and names it if it is damaged. */
export function readingRecord<T>({ sequence }: { sequence: number }, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InvalidRecordError
      ? DamageError.inRecord(sequence, error.message)
      : error;
  }
}

/** A prune removed records that a scan had yet to read. */
export class OvertakenError extends HistoryError {
  constructor(pruned: number) {
    super(`The records up to ${pruned} were pruned while they were being read. Start again.`);
  }
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'this user has no permission',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is wrongly encoded; save it as UTF-8',
  EADDRINUSE: 'the port is taken; stop what is using it, or choose another with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'that host name is unknown',
};

/** Why a file or a port could not be used, in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
