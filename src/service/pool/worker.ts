import { parentPort, threadId } from 'node:worker_threads';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { definitionOf } from '../kinds/index.js';
import { solve } from '../outcome.js';
import { type Question, readQuestion, type Solved } from '../question.js';

/** The arguments are JSON, since one string crosses to a thread far faster than a million objects. */
export type Task = { readonly id: number; readonly kind: string; readonly argsJson: string };

/** What a thread tells the pool, besides its results. */
export type Notice =
  { readonly loadedThread: number } | { readonly startedTask: number; readonly question: Question };

function tell(notice: Notice): void {
  parentPort?.postMessage(notice);
}

// This module is still loading until its last line has run.
queueMicrotask(() => tell({ loadedThread: threadId }));

export default function run({ id, kind, argsJson }: Task): Solved {
  const definition = definitionOf(kind);
  const question = readQuestion(definition, JSON.parse(argsJson) as JsonObject);
  // The time limit starts here. Reading takes linear time, and a TIMEOUT is recorded with its input.
  if (question.outcome === undefined) tell({ startedTask: id, question });
  const outcome = question.outcome ?? solve(definition, question.text.parse() as JsonObject);
  return { ...question, outcome: { ...outcome, answer: undefined } };
}
