// This file parses the history's filters as they are typed in a URL or on a command line.
import { badInput } from '../errors.js';
import { checkTimes, type Filter, FILTERS, type FilterValues } from '../history/filter.js';
import { MAX_SEQUENCE } from '../history/format/record.js';
import { ENTRY } from '../history/format/version-1.js';
import { grouped, quote } from '../notation/text.js';
import { parseAge, parseTime, TIME_HINT } from '../notation/time.js';
import { KINDS } from '../service/kinds/index.js';

/** `label` is how the user named the argument. */
type Parse<Value> = (label: string, text: string) => Value;

const asTyped: Parse<string> = (_label, text) => text;

const PARSERS: { readonly [Type in keyof FilterValues]: Parse<FilterValues[Type]> } = {
  text: asTyped,
  hex: asTyped,
  id: asTyped,
  code: asTyped,
  time: parseTimeOrAge,
  sequence,
  duration,
  boolean: (label, text) => choice('true or false', ['true', 'false'])(label, text) === 'true',
  kinds: (label, list) => list.split(',').map((name) => choice('a kind', KINDS)(label, name)),
  status: choice('a status', ENTRY.status.options),
  outcome: choice('an outcome of a replay', ENTRY.replayOutcome.unwrap().options),
};

/** The list `kinds` is given as `kind`, any number of times. */
export const FILTER_ARGS = Object.entries(FILTERS).map(([field, { type, description }]) => ({
  field,
  name: field === 'kinds' ? 'kind' : field,
  type,
  description,
}));

/** `given` has each argument's values under its name. `labelOf` names an argument in an error. */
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

function sequence(label: string, text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_SEQUENCE) return Number(text);
  throw badInput(`${label} ${quote(text)} is not a whole number up to ${grouped(MAX_SEQUENCE)}.`);
}

function duration(label: string, text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim())) return Number(text);
  throw badInput(`${label} ${quote(text)} is not a number of milliseconds, such as 2.5.`);
}

/** Ignores case and separators, so SHORTEST_PATH, shortest-path and shortestPath are the same. */
function choice<const Value extends string>(noun: string, values: readonly Value[]): Parse<Value> {
  const lettersOf = (text: string): string => text.replace(/[\s_-]/g, '').toLowerCase();
  return (label, text) => {
    const value = values.find((candidate) => lettersOf(candidate) === lettersOf(text));
    if (value !== undefined) return value;
    throw badInput(`${label} ${quote(text)} is not ${noun}. Choose from ${values.join(', ')}.`);
  };
}
