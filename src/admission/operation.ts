import {
  type DocumentNode,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { overLimit } from '../errors.js';
import { grouped, mebibytes, quote } from '../notation/text.js';
import { LIMITS } from './limits.js';
import { type Fragments, shapeOf, weightOf } from './shape.js';

/** What a computation holds in memory while it waits to be recorded, its texts aside. */
const SOLVER_FIELD_BYTES = 4096;

export interface OperationSize {
  readonly solverFields: number;
  /** Held while it runs, before any list or large answer. */
  readonly bytes: number;
}

/** Refuses an operation that is too large. */
export function checkOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): OperationSize {
  const fragments: Fragments = Object.fromEntries(
    document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );

  const shape = shapeOf(operation.selectionSet, fragments);
  if (shape.depth > LIMITS.request.depth) {
    throw overLimit(
      `Fields may nest at most ${LIMITS.request.depth} deep, but nest ${shape.depth}.`,
    );
  }
  if (weightOf(shape) > LIMITS.response.bytes) {
    throw overLimit(
      `The operation selects more than a response of ${mebibytes(LIMITS.response.bytes)} can ` +
        'hold. Ask for fewer fields.',
    );
  }

  const rootFields = schema.getRootType(operation.operation)?.getFields() ?? {};
  const solverKeys = [...fieldsByKey(operation.selectionSet, fragments)]
    .filter(([, name]) => rootFields[name]?.extensions.makesRecord === true)
    .map(([key]) => key);
  const solverFields = solverKeys.length;
  if (solverFields > LIMITS.request.solverFields) {
    throw overLimit(
      `A request may have at most ${LIMITS.request.solverFields} solver fields, ` +
        `but this has ${solverFields}. Ask in several requests.`,
    );
  }
  if (solverFields > 0) checkNameLength("The operation's name", operation.name?.value ?? '');
  for (const key of solverKeys) checkNameLength("A solver field's alias", key);
  return { solverFields, bytes: weightOf(shape) + solverFields * SOLVER_FIELD_BYTES };
}

/** For a name that records store. */
export function checkNameLength(subject: string, name: string): void {
  if (name.length <= LIMITS.request.nameLength) return;
  throw overLimit(
    `${subject} may have at most ${grouped(LIMITS.request.nameLength)} characters, but ` +
      `${quote(name)} has ${grouped(name.length)}.`,
  );
}

/** Selections under one response key run once, so they count once. */
function fieldsByKey(root: SelectionSetNode, fragments: Fragments): Map<string, string> {
  const fields = new Map<string, string>();
  // A Set visits what is added to it while it is iterated, and each member once.
  const sets = new Set([root]);
  for (const { selections } of sets) {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        fields.set((selection.alias ?? selection.name).value, selection.name.value);
        continue;
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value];
      if (fragment !== undefined) sets.add(fragment.selectionSet);
    }
  }
  return fields;
}
