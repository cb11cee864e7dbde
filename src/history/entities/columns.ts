// In SQLite, a damaged column can hold a value of any type. No transformer throws on one: each
// returns something that `knightql verify` will refuse.
import type { ColumnOptions } from 'typeorm';

/** This is SQLite's type for bytes. For PostgreSQL, createDataSource translates it to bytea. */
export const BYTES = 'blob';

/** A digest is hex in the program, and bytes on disk, which halves its size. */
export const DIGEST = {
  type: BYTES,
  transformer: {
    to: (hex: string): Buffer => Buffer.from(hex, 'hex'),
    from: (stored: unknown) => (Buffer.isBuffer(stored) ? stored.toString('hex') : null),
  },
} satisfies ColumnOptions;

/** Times are epoch milliseconds, since date columns lose precision. */
export const TIME = {
  type: 'bigint',
  transformer: {
    to: (milliseconds: number): number => milliseconds,
    // PostgreSQL's driver returns a bigint as a string.
    from: (stored: unknown) =>
      typeof stored === 'string' && /^-?\d+$/.test(stored) ? Number(stored) : stored,
  },
} satisfies ColumnOptions;

export const OPTIONAL_TEXT = { type: 'text', nullable: true } satisfies ColumnOptions;
