import { sendOperation } from '../api/client';
import { codeOf } from '../api/error';
import type { DialerStrategy } from '../api/generated';
import { MAX_COUNTED_LENGTH, MAX_LISTED_LENGTH } from '../api/limits';
import { type Question, createQuestion } from '../api/questions';
import { plural, describeModulus, sentenceCase } from '../ui/format';
import { type Page, resolvePage } from '../ui/paging';
import {
  DialerCountDocument,
  type DialerCountQuery,
  DialerNumbersDocument,
  type DialerNumbersQuery,
} from './generated';
import { type DialerState, STRATEGIES } from './link';

export const NUMBERS_PER_PAGE = 40;

export type CountInput = Omit<DialerState, keyof Page>;
export type NumbersInput = Omit<CountInput, 'modulus' | 'strategy'> & Page;

export function countQuestion(state: DialerState): Question<DialerCountQuery, CountInput> {
  const { length, startDigit, endDigit, modulus, strategy } = state;
  return createQuestion(DialerCountDocument, { length, startDigit, endDigit, modulus, strategy });
}

export function numbersQuestion(
  state: DialerState,
): Question<DialerNumbersQuery, NumbersInput> | undefined {
  const { length, startDigit, endDigit } = state;
  if (length < 1 || length > MAX_LISTED_LENGTH) return undefined;
  const page = resolvePage(state, NUMBERS_PER_PAGE);
  return createQuestion(DialerNumbersDocument, { length, startDigit, endDigit, ...page });
}

/** A lap is one strategy's result in a race: its count and time, or null if it timed out. */
export type Laps = ReadonlyMap<DialerStrategy, DialerCountQuery['dialerCount']>;

export function strategiesFor(length: number): DialerStrategy[] {
  return STRATEGIES.filter((strategy) => length <= MAX_COUNTED_LENGTH[strategy]);
}

/** A race asks for the same count by each strategy, one at a time so that none slows another. */
export function raceQuestion(state: CountInput): Question<Laps, CountInput> {
  const { input } = countQuestion({ ...state, strategy: undefined });
  const send = async (signal: AbortSignal): Promise<Laps> => {
    const laps = new Map<DialerStrategy, DialerCountQuery['dialerCount']>();
    for (const strategy of strategiesFor(input.length)) {
      const lap = await sendOperation(DialerCountDocument, { ...input, strategy }, signal).catch(
        ignoreTimeout,
      );
      laps.set(strategy, lap?.dialerCount ?? null);
    }
    return laps;
  };
  return {
    kind: 'race',
    id: `race${JSON.stringify(input)}`,
    document: DialerCountDocument,
    // These variables are only shown, as a sample of the race's requests.
    variables: { ...input, strategy: 'DOUBLING' },
    input,
    send,
  };
}

function ignoreTimeout(error: unknown): undefined {
  if (codeOf(error) !== 'TIMEOUT') throw error;
}

/** Returns the words that follow "numbers", such as "of 7 digits, starting with 6". */
export function describeQuestion(asked: CountInput): string {
  const { length, startDigit, endDigit, modulus, strategy } = asked;
  return (
    `of ${plural(length, 'digit')}` +
    (startDigit === undefined ? '' : `, starting with ${startDigit}`) +
    (endDigit === undefined ? '' : `, ending in ${endDigit}`) +
    describeModulus(modulus) +
    (strategy === undefined ? '' : ` (${sentenceCase(strategy).toLowerCase()})`)
  );
}
