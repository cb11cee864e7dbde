// This file parses the history's filters as they are typed in a URL or on a command line.
import { badInput } from '../errors.js';
import { checkTimes, type Filter, FILTERS, type FilterValues } from '../history/filter.js';
import { MAX_SEQUENCE } from '../history/format/record.js';
import { ENTRY } from '../history/format/version-1.js';
import { formatInteger, quote } from '../notation/text.js';
import { parseAge, parseTime, TIME_HINT } from '../notation/time.js';
import { KINDS } from '../service/kinds/index.js';

/** `label` is what an error message calls the argument, such as --since. */
type Parse<Value> = (label: string, text: string) => Value;

const asTyped: Parse<string> = (_label, text) => text;

const PARSERS: { readonly [Type in keyof FilterValues]: Parse<FilterValues[Type]> } = {
  text: asTyped,
  hex: asTyped,
  id: asTyped,
  code: asTyped,
  time: parseTimeOrAge,
  sequence: parseSequence,
  duration: parseDuration,
  boolean: (label, text) => oneOf('true or false', ['true', 'false'])(label, text) === 'true',
  kinds: (label, list) => list.split(',').map((name) => oneOf('a kind', KINDS)(label, name)),
  status: oneOf('a status', ENTRY.status.options),
  outcome: oneOf('an outcome of a replay', ENTRY.replayOutcome.unwrap().options),
};

/** Each filter is an argument of the same name, except that `kinds` is `kind`, which may repeat. */
export const FILTER_ARGS = Object.entries(FILTERS).map(([field, { type, description }]) => ({
  field,
  name: field === 'kinds' ? 'kind' : field,
  type,
  description,
}));

/** `labelOf` turns an argument's name into the one that an error message uses. */
export function parseFilterArgs(
  given: Readonly<Partial<Record<string, string | readonly string[]>>>,
  labelOf = (name: string): string => name,
): Filter {
  const filter: Filter = Object.fromEntries(
    FILTER_ARGS.flatMap(({ field, name, type }) => {
      const texts = [given[name] ?? []].flat();
      if (texts.length > 1 && type !== 'kinds')
        throw badInput(`${labelOf(name)} may be given only once.`);
      return texts.length === 0 ? [] : [[field, PARSERS[type](labelOf(name), texts.join())]];
    }),
  );
  checkTimes(filter, labelOf);
  return filter;
}

export function parseTimeOrAge(label: string, text: string): Date {
  const parsed = parseAge(text, new Date()) ?? parseTime(text);
  if (parsed !== undefined) return parsed;
  throw badInput(
    `${label} ${quote(text)} is not a time or an age. ${TIME_HINT} An age is hours, days or ` +
      'weeks, such as 12h, 90d or 4w.',
  );
}

function parseSequence(label: string, text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_SEQUENCE) return Number(text);
  throw badInput(
    `${label} ${quote(text)} is not a whole number up to ${formatInteger(MAX_SEQUENCE)}.`,
  );
}

function parseDuration(label: string, text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())) return Number(text);
  throw badInput(`${label} ${quote(text)} is not a number of milliseconds, such as 2.5.`);
}

/** Case and separators are ignored, so SHORTEST_PATH, shortest-path and shortestPath are equal. */
function oneOf<const Value extends string>(noun: string, values: readonly Value[]): Parse<Value> {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  return (label, text) => {
    const value = values.find((candidate) => lettersOf(candidate) === lettersOf(text));
    if (value !== undefined) return value;
    throw badInput(`${label} ${quote(text)} is not ${noun}. Choose from ${values.join(', ')}.`);
  };
}
