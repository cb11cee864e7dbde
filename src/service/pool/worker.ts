// Each thread of the WorkerPool runs this module, which reads and solves one question at a time.
import { parentPort, threadId } from 'node:worker_threads';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { definitionOf } from '../kinds/index.js';
import { solve } from '../outcome.js';
import { type Question, readQuestion, type SolvedQuestion } from '../question.js';

/** The arguments are JSON, since a string crosses to a thread far faster than many objects. */
export type Task = { readonly id: number; readonly kind: string; readonly argsJson: string };

export type Notice =
  { readonly loadedThread: number } | { readonly startedTask: number; readonly question: Question };

function notifyPool(notice: Notice): void {
  parentPort?.postMessage(notice);
}

// The notice is deferred, since this module is still loading until its last line has run.
queueMicrotask(() => notifyPool({ loadedThread: threadId }));

export default function run({ id, kind, argsJson }: Task): SolvedQuestion {
  const definition = definitionOf(kind);
  const question = readQuestion(definition, JSON.parse(argsJson) as JsonObject);
  // The time limit starts only now: reading is quick, and a TIMEOUT's record needs the input.
  if (question.outcome === undefined) notifyPool({ startedTask: id, question });
  const outcome = question.outcome ?? solve(definition, question.text.parse() as JsonObject);
  // The parsed answer is left out, since its JSON in `text` is far quicker to send back.
  return { ...question, outcome: { ...outcome, answer: undefined } };
}
