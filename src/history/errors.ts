/** This failure is expected, unlike a bug, and its message is written for the operator. */
export class HistoryError extends Error {}

/** The database cannot be used for now. Clients must not see the message, which may name files. */
export class StorageError extends HistoryError {}

/** The database works, but no more records are allowed. Clients may see the message. */
export class AppendRefusedError extends StorageError {}

export class ReplacedError extends StorageError {
  constructor(action: 'write to' | 'sign', location: string, evidence: string) {
    super(
      `Cannot ${action} ${location}, which was replaced while in use: ${evidence}. ` +
        'Stop the server, and restart it on the history that you want to keep.',
    );
  }
}

/** One record is damaged. The message completes a sentence about it, as in "is not JSON". */
export class InvalidRecordError extends HistoryError {
  static changed(evidence: string): InvalidRecordError {
    return new InvalidRecordError(`was changed: ${evidence}`);
  }
}

/** Verification stops at the first fault that it finds, and throws this. */
export class VerificationError extends HistoryError {
  constructor(
    readonly sequence: number,
    message: string,
  ) {
    super(message);
  }
}

/** A receipt, a signed checkpoint or a consistency proof is invalid. */
export class ProofError extends HistoryError {}

/** There is no key to sign with. Clients must not see the message, which may name files. */
export class SigningError extends HistoryError {}

export class DamageError extends HistoryError {
  constructor(
    evidence: string,
    readonly sequence?: number,
  ) {
    super(`The history is damaged: ${evidence}. Run "knightql verify".`);
  }

  static inRecord(sequence: number, problem: string): DamageError {
    return new DamageError(`record ${sequence} ${problem}`, sequence);
  }
}

export function readingRecord<T>({ sequence }: { sequence: number }, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InvalidRecordError
      ? DamageError.inRecord(sequence, error.message)
      : error;
  }
}

export class PrunedDuringReadError extends HistoryError {
  constructor(pruned: number) {
    super(`The records up to ${pruned} were pruned while they were being read. Start again.`);
  }
}

const REASONS_BY_CODE: Partial<Record<string, string>> = {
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

export function reasonOf(error: unknown): string {
  return REASONS_BY_CODE[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
