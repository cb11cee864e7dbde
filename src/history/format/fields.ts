// The types that a record's short fields may have. A format version lists its fields by these.
import { z } from 'zod';
import { normalizeId } from './ids.js';

/** How a database holds a value. A digest is hex in the program, and half that size on disk. */
export type ColumnType = 'integer' | 'real' | 'time' | 'text' | 'digest' | 'bytes';

export interface Field<Value = unknown> {
  readonly column: ColumnType;
  readonly nullable?: true;
  /** Accepts the value as the program and the database have it. */
  readonly schema: z.ZodType<Value>;
  /** Reads the value from a line of an export, where that spells it another way. */
  readonly lineSchema?: z.ZodType<Value>;
  /** The value in a line. It must be JSON even for a damaged value, so that a row can be looked at. */
  toJson(value: Value): string;
}

export type Fields = Readonly<Record<string, Field>>;

/** An object that has a value for each field. */
export type ValuesOf<Of extends Fields> = {
  readonly [Name in keyof Of]: z.infer<Of[Name]['schema']>;
};

// eslint-disable-next-line no-control-regex -- JSON escapes just these.
const NEEDS_ESCAPE = /[\0-\x1f"\\\ud800-\udfff]/;

/** What every database's text column holds unchanged. */
export function isPlainText(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

export const text: Field<string> = {
  column: 'text',
  schema: stringThat(isPlainText, 'plain text'),
  toJson: (value) => (NEEDS_ESCAPE.test(value) ? JSON.stringify(value) : `"${value}"`),
};

export const uuid: Field<string> = {
  ...text,
  schema: stringThat((value) => normalizeId(value) === value, 'a lower-case UUID'),
};

export const digest: Field<string> = {
  column: 'digest',
  schema: stringThat(
    (value) => value.length === 64 && !/[^0-9a-f]/.test(value),
    '64 lower-case hex digits',
  ),
  toJson: (hex) => `"${hex}"`,
};

export const counter: Field<number> = {
  column: 'integer',
  schema: z.int32().positive(),
  toJson: JSON.stringify,
};

export const real: Field<number> = { column: 'real', schema: z.number(), toJson: JSON.stringify };

let lastTime = { milliseconds: NaN, json: '' };

/** Epoch milliseconds, because date columns lose precision. A line has it in RFC 3339. */
export const time: Field<number> = {
  column: 'time',
  schema: z.int().min(Date.parse('0000-01-01T00:00Z')).max(Date.parse('9999-12-31T23:59:59.999Z')),
  lineSchema: z.iso.datetime({ precision: 3 }).transform(Date.parse),
  toJson(milliseconds) {
    // The records of one commit share their time, and writing it takes as long as a hash does.
    if (milliseconds !== lastTime.milliseconds) {
      lastTime = { milliseconds, json: JSON.stringify(new Date(milliseconds)) };
    }
    return lastTime.json;
  },
};

/** One check in place of zod's two, since a verification makes twenty of these for each record. */
function stringThat(holds: (value: string) => boolean, expected: string): z.ZodType<string> {
  return z.custom<string>(
    (value) => typeof value === 'string' && holds(value),
    `expected ${expected}`,
  );
}

export function oneOf<const Value extends string>(...values: Value[]): Field<Value> {
  return { column: 'text', schema: z.enum(values), toJson: (value) => text.toJson(value) };
}

export function optional<Value>(field: Field<Value>): Field<Value | null> {
  return {
    column: field.column,
    nullable: true,
    schema: field.schema.nullable(),
    toJson: (value) => (value === null ? 'null' : field.toJson(value)),
  };
}
