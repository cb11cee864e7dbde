import { GraphQLError, GraphQLScalarType, Kind, print, type ValueNode } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import { quote, shorten } from '../notation/text.js';
import { parseTime, TIME_HINT } from '../notation/time.js';

/** A BigInt stays a decimal string inside the server, since converting a long one is slow. */
export const BigIntScalar = new GraphQLScalarType<string, string>({
  name: 'BigInt',
  description:
    'An integer of any size. It is returned as a decimal string, and accepted as a string or ' +
    'as a number that JavaScript holds exactly.',
  serialize: String,
  parseValue: parseBigInt,
  parseLiteral: (node) =>
    parseBigInt(node.kind === Kind.INT ? node.value : readStringLiteral(node)),
});

function parseBigInt(value: unknown): string {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return String(value);
  const text = typeof value === 'string' ? value.trim() : '';
  if (!/^[+-]?\d+$/.test(text)) {
    throw new GraphQLError(
      `BigInt cannot represent ${describeValue(value)}. Give decimal digits in a string, such ` +
        'as "1000000007", or a whole number within ±(2^53 - 1).',
    );
  }
  const digits = text.replace(/^[+-]?0*/, '');
  return digits === '' ? '0' : (text.startsWith('-') ? '-' : '') + digits;
}

export const DateTimeScalar = new GraphQLScalarType<Date, string>({
  name: 'DateTime',
  description:
    'A point in time. It is returned in RFC 3339 format, in UTC with milliseconds. Give a time ' +
    'with an offset, such as "2026-01-31T09:30:00Z" or "2026-01-31 10:30 +0100", or a date, ' +
    'which means its midnight in UTC.',
  specifiedByURL: 'https://www.rfc-editor.org/rfc/rfc3339',
  serialize: (time) => (time as Date).toISOString(),
  parseValue: parseDateTime,
  parseLiteral: (node) => parseDateTime(readStringLiteral(node)),
});

function parseDateTime(value: unknown): Date {
  const time = typeof value === 'string' ? parseTime(value) : undefined;
  if (time !== undefined) return time;
  throw new GraphQLError(`DateTime cannot represent ${describeValue(value)}. ${TIME_HINT}`);
}

export const JsonScalar = new GraphQLScalarType({
  ...GraphQLJSON.toConfig(),
  description: 'Any JSON value.',
});

/** This wraps a literal that is not a string, so that parsing fails and the message can show it. */
class OtherLiteral {
  constructor(readonly text: string) {}
}

function readStringLiteral(node: ValueNode): string | OtherLiteral {
  return node.kind === Kind.STRING ? node.value : new OtherLiteral(print(node));
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (value instanceof OtherLiteral) return shorten(value.text, 40);
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'number' ? String(value) : JSON.stringify(value);
}
