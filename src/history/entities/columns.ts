// SQLite lets any column hold any type. So no transformer throws on a value of the wrong type, and
// each returns something that `verify` will refuse.
import type { ColumnOptions } from 'typeorm';

/** PostgreSQL's data source reads this as bytea. */
export const BYTES = 'blob';

/** A digest is hex in the program, and bytes on disk, which halves its size. */
export const DIGEST = {
  type: BYTES,
  transformer: {
    to: (hex: string): Buffer => Buffer.from(hex, 'hex'),
    from: (stored: unknown) => (Buffer.isBuffer(stored) ? stored.toString('hex') : null),
  },
} satisfies ColumnOptions;

/** Times are epoch milliseconds, since date columns lose precision. `pg` returns a string. */
export const TIME = {
  type: 'bigint',
  transformer: {
    to: (milliseconds: number): number => milliseconds,
    from: (stored: unknown) =>
      typeof stored === 'string' && /^-?\d+$/.test(stored) ? Number(stored) : stored,
  },
} satisfies ColumnOptions;

export const OPTIONAL_TEXT = { type: 'text', nullable: true } satisfies ColumnOptions;
