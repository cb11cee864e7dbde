// What the dialer asks in a given state, and how each question reads.
import { MAX_LISTED_LENGTH } from '../api/limits';
import { type Question, question } from '../api/questions';
import { counted, describeModulus, sentenceCase } from '../ui/format';
import { type Page, pageOf } from '../ui/paging';
import {
  DialerCountDocument,
  type DialerCountQuery,
  DialerNumbersDocument,
  type DialerNumbersQuery,
} from './generated';
import type { DialerState } from './link';

export const NUMBERS_A_PAGE = 40;

export type CountQuestion = Omit<DialerState, keyof Page>;
export type NumbersQuestion = Omit<CountQuestion, 'modulus' | 'strategy'> & Page;

export function countQuestion(state: DialerState): Question<DialerCountQuery, CountQuestion> {
  const { length, startDigit, endDigit, modulus, strategy } = state;
  return question(DialerCountDocument, { length, startDigit, endDigit, modulus, strategy });
}

/** None for a length that the server does not list. */
export function numbersQuestion(
  state: DialerState,
): Question<DialerNumbersQuery, NumbersQuestion> | undefined {
  const { length, startDigit, endDigit } = state;
  if (length < 1 || length > MAX_LISTED_LENGTH) return undefined;
  const page = pageOf(state, NUMBERS_A_PAGE);
  return question(DialerNumbersDocument, { length, startDigit, endDigit, ...page });
}

/** What follows "numbers", such as "of 7 digits, starting with 6". */
export function describeQuestion(asked: CountQuestion): string {
  const { length, startDigit, endDigit, modulus, strategy } = asked;
  return (
    `of ${counted(length, 'digit')}` +
    (startDigit === undefined ? '' : `, starting with ${startDigit}`) +
    (endDigit === undefined ? '' : `, ending in ${endDigit}`) +
    describeModulus(modulus) +
    (strategy === undefined ? '' : ` (${sentenceCase(strategy).toLowerCase()})`)
  );
}
