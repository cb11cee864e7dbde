// The history's filters as they are typed in a URL or on a command line.
import { badInput } from '../errors.js';
import { MAX_SEQUENCE } from '../history/format/record.js';
import type { Filter } from '../history/read/filter.js';
import { grouped, quote } from '../notation/text.js';
import { parseTime, TIME_HINT } from '../notation/time.js';
import { KINDS } from '../service/kinds/index.js';

export interface FilterArg<Value = unknown> {
  /** Where it is not the filter's own name. */
  readonly name?: string;
  /** What stands for the value in the help. */
  readonly placeholder: string;
  readonly description: string;
  /** `label` is how the user named the argument. */
  readonly parse: (label: string, texts: readonly string[]) => Value;
}

type Parse<Value> = (label: string, text: string) => Value;

const asTyped: Parse<string> = (_label, text) => text;

function single<Value>(
  placeholder: string,
  parse: Parse<Value>,
  description: string,
): FilterArg<Value> {
  return {
    placeholder,
    description,
    parse(label, [text = '', ...others]) {
      if (others.length > 0) throw badInput(`${label} may be given only once.`);
      return parse(label, text);
    },
  };
}

/** The type makes sure that every filter of `history` is here. */
const ARGS: { readonly [Name in keyof Filter]-?: FilterArg<NonNullable<Filter[Name]>> } = {
  since: single('time', time, 'from this time on: RFC 3339, or a date for its midnight in UTC'),
  until: single('time', time, 'before this time'),
  minSequence: single('number', sequence, 'from this record on'),
  maxSequence: single('number', sequence, 'up to this record'),
  kinds: {
    name: 'kind',
    placeholder: 'kind',
    description: 'of this kind; may be repeated',
    parse: (label, lists) =>
      lists.flatMap((list) => list.split(',')).map((name) => choice('a kind', KINDS)(label, name)),
  },
  status: single('status', choice('a status', ['SUCCEEDED', 'FAILED']), 'SUCCEEDED or FAILED'),
  errorCode: single(
    'code',
    (_label, code) => code.toUpperCase(),
    'that failed with this code, such as TIMEOUT',
  ),
  text: single('text', asTyped, 'with this text in either summary, in any case'),
  caller: single('name', asTyped, 'made with the API key of this name'),
  clientName: single('name', asTyped, 'from a client that gave this name'),
  operationName: single('name', asTyped, 'from an operation of this name'),
  requestId: single('id', asTyped, 'of this request'),
  inputHash: single('hash', asTyped, 'of the question that has this hash'),
  solverVersion: single('version', asTyped, 'answered by this solver version'),
  replayOf: single('id', asTyped, 'replays of this record'),
  replayOutcome: single(
    'outcome',
    choice('an outcome of a replay', ['IDENTICAL', 'EQUIVALENT', 'DIFFERENT']),
    'replays that were IDENTICAL, EQUIVALENT or DIFFERENT',
  ),
  minDurationMs: single('number', duration, 'solved in this many milliseconds or more'),
};

export const FILTER_ARGS = Object.entries(ARGS).map(([field, arg]: [string, FilterArg]) => ({
  ...arg,
  field,
  name: arg.name ?? field,
}));

/** `given` has each argument's values under its name. `labelOf` spells a name for a refusal. */
export function parseFilterArgs(
  given: Readonly<Partial<Record<string, string | readonly string[]>>>,
  labelOf = (name: string): string => name,
): Filter {
  return Object.fromEntries(
    FILTER_ARGS.flatMap(({ field, name, parse }) => {
      const texts = given[name];
      return texts === undefined ? [] : [[field, parse(labelOf(name), [texts].flat())]];
    }),
  );
}

function time(label: string, text: string): Date {
  const parsed = parseTime(text);
  if (parsed !== undefined) return parsed;
  throw badInput(`${label} ${quote(text)} is not a time. ${TIME_HINT}`);
}

function sequence(label: string, text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_SEQUENCE) return Number(text);
  throw badInput(`${label} ${quote(text)} is not a whole number up to ${grouped(MAX_SEQUENCE)}.`);
}

function duration(label: string, text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())) return Number(text);
  throw badInput(`${label} ${quote(text)} is not a number of milliseconds, such as 2.5.`);
}

/** SHORTEST_PATH, shortest-path and shortestPath are one choice. */
function choice<const Value extends string>(noun: string, values: readonly Value[]): Parse<Value> {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  return (label, text) => {
    const value = values.find((candidate) => lettersOf(candidate) === lettersOf(text));
    if (value !== undefined) return value;
    throw badInput(`${label} ${quote(text)} is not ${noun}. Choose from ${values.join(', ')}.`);
  };
}
