// The API's input type, the downloads' parameters, the commands' flags and the store's SQL are all
// made from FILTERS.
import { badInput } from '../errors.js';
import { normalizeId } from './format/ids.js';
import type { Entry, HistoryRecord, ReplayOutcome, RequestNames, Status } from './format/record.js';

/** This maps each type of filter to its value. `hex`, `id` and `code` are case-insensitive. */
export interface FilterValues {
  text: string;
  hex: string;
  id: string;
  code: string;
  time: Date;
  sequence: number;
  duration: number;
  boolean: boolean;
  kinds: readonly string[];
  status: Status;
  outcome: ReplayOutcome;
}

interface Comparison {
  readonly field: keyof Entry | keyof RequestNames;
  /**
   * Three operators ignore `field`: 'contains' looks in both summaries, 'mentions' looks wherever
   * the `search` filter's description says, and 'failedWith' compares the error code.
   */
  readonly operator:
    '=' | '<' | '<=' | '>=' | 'in' | 'isSet' | 'contains' | 'mentions' | 'failedWith';
}

function filter<Type extends keyof FilterValues>(
  type: Type,
  field: Comparison['field'],
  operator: Comparison['operator'],
  description: string,
): Comparison & { type: Type; description: string } {
  return { type, field, operator, description };
}

export const FILTERS = {
  kinds: filter('kinds', 'kind', 'in', 'It is of one of these kinds. An empty list matches none.'),
  status: filter('status', 'status', '=', 'The record has this status.'),
  since: filter('time', 'createdAt', '>=', 'It was recorded at or after this time.'),
  until: filter('time', 'createdAt', '<', 'It was recorded before this time.'),
  inputHash: filter('hex', 'inputHash', '=', 'Its input has this hash.'),
  operationName: filter('text', 'operationName', '=', 'Its operation had this name.'),
  clientName: filter('text', 'clientName', '=', 'Its client gave this name.'),
  caller: filter(
    'text',
    'caller',
    '=',
    "This caller made it. Give a key's name, or user:SUBJECT for a token.",
  ),
  requestId: filter('hex', 'requestId', '=', 'Its request had this id.'),
  replayOf: filter('id', 'replayOf', '=', 'It is a replay of the record with this id.'),
  isReplay: filter('boolean', 'replayOf', 'isSet', 'True finds replays, and false the rest.'),
  replayOutcome: filter('outcome', 'replayOutcome', '=', 'It is a replay with this outcome.'),
  minDurationMs: filter('duration', 'durationMs', '>=', 'It took at least this many ms.'),
  text: filter(
    'text',
    'summary',
    'contains',
    'Its inputSummary or summary has this text, in any case. There are no wildcards.',
  ),
  search: filter(
    'text',
    'summary',
    'mentions',
    'Each of up to 20 words is in its summaries, kind, error code, caller, client name or replay ' +
      'outcome, in any order. For example, "identical replay" finds those replays. A complete id ' +
      'finds its record. An underscore matches a space. Case is ignored, at least from A to Z.',
  ),
  errorCode: filter('code', 'status', 'failedWith', 'It failed with this code, such as TIMEOUT.'),
  solverVersion: filter('text', 'solverVersion', '=', 'This solver version answered it.'),
  minSequence: filter('sequence', 'sequence', '>=', 'Its sequence is at least this.'),
  maxSequence: filter('sequence', 'sequence', '<=', 'Its sequence is at most this.'),
};

/** Every filter that is given must match. Null means not given. */
export type Filter = {
  readonly [Name in keyof typeof FILTERS]?: FilterValues[(typeof FILTERS)[Name]['type']] | null;
};

/** Refuses `since` after `until`, since the empty result would look as if nothing was recorded. */
export function checkTimes(
  { since, until }: Filter,
  labelOf = (name: string): string => name,
): void {
  if (since == null || until == null || since <= until) return;
  throw badInput(
    `${labelOf('since')} ${since.toISOString()} is later than ` +
      `${labelOf('until')} ${until.toISOString()}. Swap them.`,
  );
}

/** A condition is one given filter, with its value in the form that records store. */
export interface Condition extends Comparison {
  readonly value: string | number | boolean | readonly string[];
}

const MAX_SEARCH_WORDS = 20;

export function conditionsOf(given: Filter): Condition[] {
  return Object.entries(FILTERS).flatMap(([name, { type, field, operator }]) => {
    const value = given[name as keyof Filter];
    if (value == null) return [];
    const values = operator === 'mentions' ? wordsOf(value as string) : [normalize(type, value)];
    return values.map((one) => ({ field, operator, value: one }));
  });
}

/** Splits a search into words. Each costs an SQL clause, so a very long search stays one phrase. */
function wordsOf(text: string): string[] {
  const words = text.trim().split(/\s+/, MAX_SEARCH_WORDS + 1);
  return words.length > MAX_SEARCH_WORDS ? [text] : words;
}

function normalize(type: keyof FilterValues, value: Condition['value'] | Date): Condition['value'] {
  if (value instanceof Date) return value.getTime();
  if (typeof value !== 'string') return value;
  if (type === 'code') return value.toUpperCase();
  return type === 'hex' || type === 'id' ? value.toLowerCase() : value;
}

/** Reads the error code from the start of a failed record's outcome, without parsing the JSON. */
export function errorCodeIn(outcome: string): string | undefined {
  return /^\{"error":\{"code":"(\w+)",/.exec(outcome)?.[1];
}

/** Tests for a substring, ignoring case and underscores: SHORTEST_PATH mentions "Shortest path". */
export function mentions(label: string, part: string): boolean {
  const fold = (text: string): string => text.toLowerCase().replaceAll('_', ' ');
  return fold(label).includes(fold(part));
}

/** Applies a filter to a record in memory, with the same result as the store's SQL. */
export function matches(given: Filter, { entry, request, outcome }: HistoryRecord): boolean {
  return conditionsOf(given).every(({ field, operator, value }) => {
    if (operator === 'failedWith') return errorCodeIn(outcome.json) === value;
    if (operator === 'mentions') {
      const { inputSummary, summary, kind, caller, replayOf, replayOutcome } = entry;
      const replay = replayOf && `${replayOutcome ?? ''} replay`.trim();
      const others = [request.names.clientName, replay, errorCodeIn(outcome.json)];
      const labels = [inputSummary, summary, kind, caller, ...others];
      if (normalizeId(value as string) === entry.id) return true;
      return labels.some((label) => label != null && mentions(label, value as string));
    }
    if (operator === 'contains') {
      const part = (value as string).toLowerCase();
      return [entry.inputSummary, entry.summary].some((text) => text?.toLowerCase().includes(part));
    }
    const actual = { ...request.names, ...entry }[field];
    if (operator === '=') return actual === value;
    if (operator === 'isSet') return (actual !== null) === value;
    if (operator === 'in') return (value as readonly unknown[]).includes(actual);
    const difference = Number(actual) - Number(value);
    return { '<': difference < 0, '<=': difference <= 0, '>=': difference >= 0 }[operator];
  });
}
