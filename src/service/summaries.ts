// People read a record's status and summaries, and seldom its input and outcome. The first follow
// from the second under every solver version, so the wording of a released summary never changes.
import { ProofError } from '../history/errors.js';
import type { JsonObject } from '../history/format/canonical-json.js';
import type { Entry, RecordWithoutRequest } from '../history/format/record.js';
import { type Description, describeRecord } from '../history/tlog/description.js';
import { printable } from '../notation/text.js';
import { hasCanonicalTypes } from './input/canonical-types.js';
import { definitionOf, KINDS } from './kinds/index.js';
import type { StoredOutcome } from './outcome.js';
import { MALFORMED, OVERSIZED, type Question, readQuestion } from './question.js';

/** Longer than any true summary. */
const MAX_SHOWN = 300;

const FAILURE = /^\{"error":\{"code":"[A-Z_]+",/;

const UNCHECKED = 'not shown, since this version does not know such an Input';

/**
 * What to show of a receipt's record. Throws if its summaries are false. They are left out if they
 * cannot be checked, as those of a newer release's kind or argument cannot.
 */
export function describeChecked(
  excerpt: RecordWithoutRequest,
): Description & { isChecked: boolean } {
  const description = describeRecord(excerpt);
  if (readRecorded(excerpt) === undefined) {
    return { ...description, question: UNCHECKED, answer: UNCHECKED, isChecked: false };
  }
  const misstatement = findFalseSummary(excerpt);
  if (misstatement === undefined) return { ...description, isChecked: true };
  throw new ProofError(`Record ${excerpt.entry.sequence} is signed, but false: ${misstatement}.`);
}

/** The record's question. Undefined unless this version could have written its kind and input. */
export function readRecorded({ entry, input }: RecordWithoutRequest): Question | undefined {
  if (!KINDS.includes(entry.kind)) return undefined;
  const [definition, args] = [definitionOf(entry.kind), input.parse() as JsonObject];
  if (isUnread(entry)) return readQuestion(definition, args);
  const question = hasCanonicalTypes(args) ? readQuestion(definition, args) : undefined;
  return question?.text.json === input.json ? question : undefined;
}

/** A refused input may have been unreadable then and be readable now, so any failure may say so. */
function isUnread({ status, inputSummary }: Entry): boolean {
  return status === 'FAILED' && [MALFORMED, OVERSIZED].includes(inputSummary);
}

/** What the entry says wrongly, if anything, of a record that `readRecorded` can read. */
export function findFalseSummary({ entry, ...texts }: RecordWithoutRequest): string | undefined {
  const definition = definitionOf(entry.kind);
  const input = texts.input.parse() as JsonObject;
  const answer = texts.outcome.parse() as StoredOutcome;
  const hasFailed = answer.error !== undefined;
  if (hasFailed && !FAILURE.test(texts.outcome.json)) return 'its error has no code';

  const inputSummary = isUnread(entry)
    ? entry.inputSummary
    : attempt(() => definition.summarizeInput(input));
  const summary = hasFailed ? null : attempt(() => definition.summarizeAnswer(answer, input));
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

/** Undefined if what is stored does not have the shape of its kind. */
function attempt(summarize: () => string): string | undefined {
  try {
    return summarize();
  } catch {
    return undefined;
  }
}

function show(text: string | null | undefined): string {
  return text == null ? 'none' : `"${printable(text, MAX_SHOWN)}"`;
}
