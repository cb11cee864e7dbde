/** A failure of the history whose message is fit for the operator to read. */
export class HistoryError extends Error {}

/** The database cannot be read or written for now. The message may name files: never send it. */
export class StorageError extends HistoryError {}

/** A stored text is missing, or is not what its record says it is. */
export class DamagedTextError extends HistoryError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
