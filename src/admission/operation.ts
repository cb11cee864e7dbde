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
import { formatInteger, quote } from '../notation/text.js';
import { WEIGHTS } from './budget.js';
import { measureIntrospection } from './introspection.js';
import { LIMITS } from './limits.js';
import {
  fieldsIn,
  type Fragments,
  isIntrospection,
  responseKeyOf,
  measureSelections,
} from './selection-size.js';

export interface OperationSize {
  /** This is the fixed charge in bytes. Lists and long values are charged as they are resolved. */
  readonly cost: number;
  /** This counts the top-level fields that each make a record: questions and replays. */
  readonly solverFields: number;
  /** Counts the solver fields that @skip and @include leave in. The variables must be valid. */
  countIncludedSolverFields(variables: Readonly<Record<string, unknown>>): number;
}

/** Throws if an operation is too large. Apollo reuses parsed documents, so the size is cached. */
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
  const { depth, fields, bytes } = measureSelections([operation], fragments);
  if (depth > LIMITS.request.depth) {
    throw overLimit(`Fields may nest at most ${LIMITS.request.depth} deep, but nest ${depth}.`);
  }

  const roots = fieldsIn(operation.selectionSet, fragments);
  const rootType = schema.getRootType(operation.operation);
  const definitions = rootType?.getFields() ?? {};
  // Selections under one response key run once, so they count once.
  const solverKeys = new Set(
    roots.filter(({ name }) => definitions[name.value]?.extensions.makesRecord).map(responseKeyOf),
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
  const countIncluded = (variables: Readonly<Record<string, unknown>>): number => {
    const { coerced = {} } = getVariableValues(
      schema,
      operation.variableDefinitions ?? [],
      variables,
    );
    const included = collectFields(
      schema,
      fragments as never,
      coerced,
      rootType as GraphQLObjectType,
      operation.selectionSet,
    );
    return [...solverKeys].filter((key) => included.has(key)).length;
  };
  return { cost, solverFields, countIncludedSolverFields: countIncluded };
}

export function checkNameLength(subject: string, name: string): void {
  if (name.length <= LIMITS.request.nameLength) return;
  throw overLimit(
    `${subject} may have at most ${formatInteger(LIMITS.request.nameLength)} characters, but ` +
      `${quote(name)} has ${formatInteger(name.length)}.`,
  );
}
