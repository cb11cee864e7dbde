// A question is a solver query, such as shortestPath. The server records each one in its history,
// so only a user's action may submit a question. Rendering only reads this file's cache.
import { createStore } from '../store';
import { sendOperation } from './client';
import type { Operation } from './operation';

/** The browser's Back button shows cached answers. Few are kept, since each may be megabytes. */
const MAX_CACHED_ATTEMPTS = 16;

export interface Question<Data = unknown, Input = unknown> {
  readonly id: string;
  /** A question cancels any other pending one of the same kind. */
  readonly kind: string;
  readonly document: Operation;
  readonly variables: object;
  /** The answer's caption describes this. It is the variables, or the board view's whole state. */
  readonly input: Input;
  readonly send: (signal: AbortSignal) => Promise<Data>;
  /** Returns the follow-up question that this answer calls for, if there is one. */
  next?(data: Data): Question<Data, Input> | undefined;
}

/** An attempt is one sending of a question. It is pending until it has data or an error. */
interface Attempt {
  readonly kind: string;
  readonly controller: AbortController;
  readonly data?: unknown;
  readonly error?: Error;
}

/** Attempts are keyed by question id, oldest first. */
export const attempts = createStore<ReadonlyMap<string, Attempt>>(new Map());

export function createQuestion<Data, Variables extends object>(
  document: Operation<Data, NoInfer<Variables>>,
  variables: Variables,
): Omit<Question<Data, Variables>, 'next'> {
  return {
    id: document.operationName + JSON.stringify(variables),
    kind: document.operationName,
    document,
    variables,
    input: variables,
    send: (signal) => sendOperation(document, variables, signal),
  };
}

/** Sends the question, unless it is cached. */
export function submit(asked: Question | undefined): void {
  if (!asked) return;
  forgetAttempts(
    (id, attempt) => id !== asked.id && attempt.kind === asked.kind && isPending(attempt),
  );
  const cached = attempts.get().get(asked.id);
  if (cached) cacheAttempt(asked, cached);
  else void runAttempt(asked);
}

/** Sends the question again, even if the last attempt still hangs. */
export function resubmit(asked: Question): void {
  forgetAttempts((id) => id === asked.id);
  submit(asked);
}

export function forgetAttempts(matches: (id: string, attempt: Attempt) => boolean): void {
  const rest = new Map(attempts.get());
  for (const [id, attempt] of rest) {
    if (!matches(id, attempt)) continue;
    attempt.controller.abort();
    rest.delete(id);
  }
  attempts.set(rest);
}

export function isPending({ data, error }: Attempt): boolean {
  return data === undefined && error === undefined;
}

async function runAttempt(asked: Question): Promise<void> {
  const pendingAttempt = { kind: asked.kind, controller: new AbortController() };
  const { signal } = pendingAttempt.controller;
  cacheAttempt(asked, pendingAttempt);
  const outcome = await asked.send(signal).then(
    (data) => ({ data }),
    (error: unknown) => ({ error: error as Error }),
  );
  if (!signal.aborted) cacheAttempt(asked, { ...pendingAttempt, ...outcome });
}

/** Caches this as the newest attempt, and submits the follow-up question if there is one. */
function cacheAttempt(asked: Question, newest: Attempt): void {
  const others = [...attempts.get()].filter(([id]) => id !== asked.id);
  attempts.set(new Map(others.slice(1 - MAX_CACHED_ATTEMPTS)).set(asked.id, newest));
  if (newest.data !== undefined) submit(asked.next?.(newest.data));
}
