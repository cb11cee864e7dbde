// A question makes a record, so it is a mutation. Only a handler of something that the user did
// submits one. Rendering reads the attempts that are kept here, and can send nothing.
import { createStore } from '../store';
import { ask } from './client';
import type { Operation } from './operation';

/** An answer may be megabytes, so only this many are kept for Back. */
const MOST_KEPT = 16;

export interface Question<Data = unknown, Input = unknown> {
  /** Equal for two questions that send the same request. */
  readonly id: string;
  /** Only one question of a kind is under way at a time. */
  readonly kind: string;
  readonly document: Operation;
  readonly variables: object;
  /** What labels the answer. It is the variables, or on the board the state that gave them. */
  readonly input: Input;
  readonly send: (signal: AbortSignal) => Promise<Data>;
  /** Gives the question that follows from this one's answer, if there is one. */
  next?(data: Data): Question<Data, Input> | undefined;
}

/** It is under way until it has data or an error. */
interface Attempt {
  readonly kind: string;
  readonly controller: AbortController;
  readonly data?: unknown;
  readonly error?: Error;
}

/** By the id of the question, oldest first. */
export const attempts = createStore<ReadonlyMap<string, Attempt>>(new Map());

export function question<Data, Variables extends object>(
  document: Operation<Data, NoInfer<Variables>>,
  variables: Variables,
): Omit<Question<Data, Variables>, 'next'> {
  return {
    id: document.operationName + JSON.stringify(variables),
    kind: document.operationName,
    document,
    variables,
    input: variables,
    send: (signal) => ask(document, variables, signal),
  };
}

/** Sends the question, unless it has been sent. It replaces any other of its kind that is under way. */
export function submit(asked: Question | undefined): void {
  if (!asked) return;
  forgetAttempts(
    (id, attempt) => id !== asked.id && attempt.kind === asked.kind && isUnderWay(attempt),
  );
  const kept = attempts.get().get(asked.id);
  if (kept) keep(asked, kept);
  else void attempt(asked);
}

/** Sends the question again, even if the last attempt still hangs. */
export function resubmit(asked: Question): void {
  forgetAttempts((id) => id === asked.id);
  submit(asked);
}

/** Drops these attempts, and gives up those that are under way. */
export function forgetAttempts(isMeant: (id: string, attempt: Attempt) => boolean): void {
  const rest = new Map(attempts.get());
  for (const [id, attempt] of rest) {
    if (!isMeant(id, attempt)) continue;
    attempt.controller.abort();
    rest.delete(id);
  }
  attempts.set(rest);
}

export function isUnderWay({ data, error }: Attempt): boolean {
  return data === undefined && error === undefined;
}

async function attempt(asked: Question): Promise<void> {
  const begun = { kind: asked.kind, controller: new AbortController() };
  const { signal } = begun.controller;
  keep(asked, begun);
  const outcome = await asked.send(signal).then(
    (data) => ({ data }),
    (error: unknown) => ({ error: error as Error }),
  );
  if (!signal.aborted) keep(asked, { ...begun, ...outcome });
}

/** Makes this the newest attempt, and goes on to the question that follows from its answer. */
function keep(asked: Question, newest: Attempt): void {
  const others = [...attempts.get()].filter(([id]) => id !== asked.id);
  attempts.set(new Map(others.slice(1 - MOST_KEPT)).set(asked.id, newest));
  if (newest.data !== undefined) submit(asked.next?.(newest.data));
}
