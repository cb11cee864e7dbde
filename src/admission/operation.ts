import {
  type DocumentNode,
  getVariableValues,
  type GraphQLObjectType,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
} from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import { overLimit } from '../errors.js';
import { oncePerObject } from '../memo.js';
import { grouped, quote } from '../notation/text.js';
import { WEIGHTS } from './budget.js';
import { measureIntrospection } from './introspection.js';
import { LIMITS } from './limits.js';
import { fieldsIn, type Fragments, isIntrospection, keyOf, shapeBelow } from './shape.js';

export interface OperationSize {
  /** This is the operation's fixed cost in bytes. Lists and long values are charged later. */
  readonly cost: number;
  readonly solverFields: number;
  /** Counts the solver fields that @skip and @include leave in. The variables must be valid. */
  solverFieldsWith(variables: Readonly<Record<string, unknown>>): number;
}

/** Refuses an operation that is too large. Apollo caches documents, so each is measured once. */
export const measureOperation = oncePerObject(measure);

function measure(
  operation: OperationDefinitionNode,
  document: DocumentNode,
  schema: GraphQLSchema,
): OperationSize {
  const fragments: Fragments = Object.fromEntries(
    document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
  const { depth, fields, bytes } = shapeBelow([operation], fragments);
  if (depth > LIMITS.request.depth) {
    throw overLimit(`Fields may nest at most ${LIMITS.request.depth} deep, but nest ${depth}.`);
  }

  const roots = fieldsIn(operation.selectionSet, fragments);
  const rootType = schema.getRootType(operation.operation);
  const definitions = rootType?.getFields() ?? {};
  // Selections under one response key run once, so they count once.
  const solverKeys = new Set(
    roots.filter(({ name }) => definitions[name.value]?.extensions.makesRecord).map(keyOf),
  );
  const solverFields = solverKeys.size;
  if (solverFields > LIMITS.request.solverFields) {
    throw overLimit(
      `A request may have at most ${LIMITS.request.solverFields} solver fields, ` +
        `but this has ${solverFields}. Ask in several requests.`,
    );
  }
  if (solverFields > 0) checkNameLength("The operation's name", operation.name?.value ?? '');
  for (const key of solverKeys) checkNameLength("A solver field's alias", key);

  const introspected = measureIntrospection(schema, roots.filter(isIntrospection), fragments);
  const cost = solverFields * WEIGHTS.solverField + fields * WEIGHTS.field + bytes + introspected;
  const solverFieldsWith: OperationSize['solverFieldsWith'] = (variables) => {
    const { coerced = {} } = getVariableValues(
      schema,
      operation.variableDefinitions ?? [],
      variables,
    );
    const asked = collectFields(
      schema,
      fragments as never,
      coerced,
      rootType as GraphQLObjectType,
      operation.selectionSet,
    );
    return [...solverKeys].filter((key) => asked.has(key)).length;
  };
  return { cost, solverFields, solverFieldsWith };
}

/** Throws LIMIT_EXCEEDED if a name that records would store is too long. */
export function checkNameLength(subject: string, name: string): void {
  if (name.length <= LIMITS.request.nameLength) return;
  throw overLimit(
    `${subject} may have at most ${grouped(LIMITS.request.nameLength)} characters, but ` +
      `${quote(name)} has ${grouped(name.length)}.`,
  );
}
