// People read a record's status and summaries, and seldom its input and outcome. This file derives
// the status and summaries again, to check that they are true before they are shown.
import { ProofError } from '../history/errors.js';
import type { JsonObject } from '../history/format/canonical-json.js';
import type { Entry, RecordWithoutRequest } from '../history/format/record.js';
import { printable } from '../notation/text.js';
import { hasCanonicalTypes } from './input/canonical-types.js';
import { definitionOf, KINDS } from './kinds/index.js';
import type { StoredOutcome } from './outcome.js';
import { MALFORMED, OVERSIZED, type Question, readQuestion } from './question.js';

/** A message cuts a summary at this length, which no true summary reaches. */
const MAX_SHOWN_LENGTH = 300;

const ERROR_WITH_CODE = /^\{"error":\{"code":"[A-Z_]+",/;

const UNCHECKED = 'not shown, since this version cannot read this Input';

/** Whoever signed a receipt chose all of this text, so it is not safe to print as it is. */
export interface RecordDescription {
  /** The question and the answer summarise `input` and `outcome`, which are JSON. */
  readonly question: string;
  readonly answer: string;
  readonly time: string;
  readonly caller: string | null;
  readonly id: string;
  readonly input: string;
  readonly outcome: string;
}

/** Throws if a summary is false. If this version cannot check them, a notice replaces both. */
export function describeChecked(
  record: RecordWithoutRequest,
): RecordDescription & { isChecked: boolean } {
  const { entry, input, outcome } = record;
  const isChecked = readRecordedQuestion(record) !== undefined;
  const falseSummary = isChecked ? findFalseSummary(record) : undefined;
  if (falseSummary !== undefined) {
    throw new ProofError(`Record ${entry.sequence} is signed, but false: ${falseSummary}.`);
  }
  const { error } = outcome.parse() as StoredOutcome;
  const answer = error ? `none; it failed with ${error.code}` : (entry.summary ?? '');
  return {
    isChecked,
    question: isChecked ? `${entry.kind}, ${entry.inputSummary}` : UNCHECKED,
    answer: isChecked ? answer : UNCHECKED,
    time: new Date(entry.createdAt).toISOString(),
    caller: entry.caller,
    id: entry.id,
    input: input.json,
    outcome: outcome.json,
  };
}

/** Returns the record's question, or undefined if this version could not have written it. */
export function readRecordedQuestion({ entry, input }: RecordWithoutRequest): Question | undefined {
  if (!KINDS.includes(entry.kind)) return undefined;
  const [definition, args] = [definitionOf(entry.kind), input.parse() as JsonObject];
  if (claimsUnreadableInput(entry)) return readQuestion(definition, args);
  const question = hasCanonicalTypes(args) ? readQuestion(definition, args) : undefined;
  return question?.text.json === input.json ? question : undefined;
}

/** This claim is not checked, since this version may read an input that an older one could not. */
function claimsUnreadableInput({ status, inputSummary }: Entry): boolean {
  return status === 'FAILED' && [MALFORMED, OVERSIZED].includes(inputSummary);
}

/** Says which status or summary is false, if any. The record must pass `readRecordedQuestion`. */
export function findFalseSummary({ entry, ...texts }: RecordWithoutRequest): string | undefined {
  const definition = definitionOf(entry.kind);
  const input = texts.input.parse() as JsonObject;
  const answer = texts.outcome.parse() as StoredOutcome;
  const hasFailed = answer.error !== undefined;
  if (hasFailed && !ERROR_WITH_CODE.test(texts.outcome.json)) return 'its error has no code';

  const inputSummary = claimsUnreadableInput(entry)
    ? entry.inputSummary
    : trySummarize(() => definition.summarizeInput(input));
  const summary = hasFailed ? null : trySummarize(() => definition.summarizeAnswer(answer, input));
  const derived = [
    ['status', 'outcome', hasFailed ? 'FAILED' : 'SUCCEEDED'],
    ['inputSummary', 'input', inputSummary],
    ['summary', 'outcome', summary],
  ] as const;
  for (const [field, source, text] of derived) {
    if (entry[field] === text) continue;
    return `its ${field} is ${show(entry[field])}, but its ${source} gives ${show(text)}`;
  }
  return undefined;
}

/** Returns undefined if what is stored does not have the shape of its kind. */
function trySummarize(summarize: () => string): string | undefined {
  try {
    return summarize();
  } catch {
    return undefined;
  }
}

function show(text: string | null | undefined): string {
  return text == null ? 'none' : `"${printable(text, MAX_SHOWN_LENGTH)}"`;
}
