import {
  __Schema,
  __Type,
  type FieldNode,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { overBudget, WEIGHTS } from './budget.js';
import { LIMITS } from './limits.js';
import { fieldsIn, type Fragments, responseKeyBytes } from './selection-size.js';

const MAX_FIELDS = LIMITS.request.budgetBytes / WEIGHTS.field;

/**
 * Returns the bytes to charge for `__schema` and `__type` fields. Their resolvers belong to
 * graphql-js and charge nothing, so this calls them in advance to measure the response.
 */
export function measureIntrospection(
  schema: GraphQLSchema,
  roots: readonly FieldNode[],
  fragments: Fragments,
): number {
  const info = { schema } as GraphQLResolveInfo;
  let [fields, bytes] = [0, 0];

  const measure = (parent: FieldNode, type: GraphQLObjectType, value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) measure(parent, type, item);
    else if (typeof value === 'string') bytes += value.length;
    else if (value != null && parent.selectionSet !== undefined) {
      for (const node of fieldsIn(parent.selectionSet, fragments)) {
        if (++fields > MAX_FIELDS) throw overBudget();
        bytes += responseKeyBytes(node);
        const field = type.getFields()[node.name.value];
        const inner: unknown = field?.resolve?.(value, { includeDeprecated: true }, null, info);
        measure(node, getNamedType(field?.type) as GraphQLObjectType, inner);
      }
    }
  };

  for (const root of roots) {
    if (root.name.value === '__schema') measure(root, __Schema, schema);
    // The type's name may be a variable, so `__type` is charged as if it asked for every type.
    else measure(root, __Type, Object.values(schema.getTypeMap()));
  }
  return WEIGHTS.responseCharacter * bytes;
}
