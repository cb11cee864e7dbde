import type { OperationDefinitionNode } from 'graphql';
import { overLimit } from '../errors.js';
import { grouped, quote } from '../notation/text.js';
import { LIMITS } from './limits.js';

const { listItems } = LIMITS.request;

/** The others are no part of the question, and might be something that should not be kept. */
export function declaredVariables<Value>(
  { variableDefinitions = [] }: OperationDefinitionNode,
  sent: Readonly<Record<string, Value>>,
): Record<string, Value> {
  const names = variableDefinitions
    .map(({ variable }) => variable.name.value)
    .filter((name) => Object.hasOwn(sent, name));
  if (names.length === Object.keys(sent).length) return sent;
  return Object.fromEntries(names.map((name) => [name, sent[name] as Value]));
}

/**
 * Bounds the lists that graphql-js will coerce, which it does without a pause. Every list of
 * objects or numbers in the schema is a set, so a long one loses its repeats, and is refused if
 * that does not make it short enough.
 */
export function withBoundedLists(variables: Record<string, unknown>): Record<string, unknown> {
  let bounded = variables;
  for (const name in variables) {
    const value = variables[name];
    if (!Array.isArray(value) || value.length <= listItems) continue;
    if (typeof value[0] !== 'string') bounded = { ...bounded, [name]: distinctItems(name, value) };
  }
  return bounded;
}

function distinctItems(name: string, items: readonly unknown[]): unknown[] {
  const distinct = new Map<unknown, unknown>();
  for (const item of items) {
    if (
      distinct.set(typeof item === 'number' ? item : JSON.stringify(item), item).size <= listItems
    )
      continue;
    throw overLimit(
      `The variable ${quote(name)} lists ${grouped(items.length)} items, and a list may have at ` +
        `most ${grouped(listItems)} different ones. Give so many squares as a trapMap.`,
    );
  }
  return [...distinct.values()];
}
