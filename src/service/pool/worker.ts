import { parentPort, threadId } from 'node:worker_threads';
import type { JsonObject } from '../../history/format/canonical-json.js';
import { definitionOf } from '../kinds/index.js';
import { type Outcome, solve } from '../outcome.js';

// Both directions carry canonical JSON: the record needs it anyway, and one string crosses
// between threads far faster than a hundred thousand objects.
export interface Task {
  readonly id: number;
  readonly kind: string;
  readonly inputJson: string;
}

export type TaskResult = Omit<Outcome, 'text'> & { readonly json: string };

/** What a thread tells the pool, besides its results. */
export type Notice = { readonly loadedThread: number } | { readonly startedTask: number };

function tell(notice: Notice): void {
  parentPort?.postMessage(notice);
}

// This module is still loading until its last line has run.
queueMicrotask(() => tell({ loadedThread: threadId }));

export default function run({ id, kind, inputJson }: Task): TaskResult {
  // The time limit starts here, so that it leaves out the start of a new thread.
  tell({ startedTask: id });
  const { text, ...rest } = solve(definitionOf(kind), JSON.parse(inputJson) as JsonObject);
  return { ...rest, json: text.json };
}
