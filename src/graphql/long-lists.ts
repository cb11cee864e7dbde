// Long lists bypass graphql-js, and are put into the response after it has been executed.
// graphql-js completes each item on its own, which for a million squares takes seconds.
import { getNamedType, type GraphQLResolveInfo, isObjectType, responsePathAsArray } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';
import type { Context } from './context.js';

type Container = Record<string | number, unknown> | null | undefined;

export interface LongList {
  readonly path: GraphQLResolveInfo['path'];
  readonly items: readonly unknown[];
}

/** Keeps the list for `placeLongLists`, and returns an empty one for graphql-js to complete. */
export function setAside(list: unknown[], context: Context, info: GraphQLResolveInfo): [] {
  context.longLists.push({ path: info.path, items: withSelectedFields(list, info) });
  return [];
}

export function placeLongLists({ longLists }: Context, data: Container): void {
  for (const { path, items } of longLists) {
    const parent = responsePathAsArray(path.prev).reduce<Container>(
      (container, key) => container?.[key] as Container,
      data,
    );
    // An error in a sibling field may have made the parent null.
    if (parent != null) parent[path.key] = items;
  }
}

function withSelectedFields(
  list: readonly unknown[],
  info: GraphQLResolveInfo,
): readonly unknown[] {
  const { schema, fragments, variableValues, returnType, fieldNodes } = info;
  const type = getNamedType(returnType);
  if (!isObjectType(type)) return list;

  const selected = [...collectSubfields(schema, fragments, variableValues, type, fieldNodes)].map(
    ([key, [node]]) => ({ key, name: node?.name.value ?? key }),
  );
  // Each item starts as a copy of this template, so V8 gives them all one compact layout. It also
  // makes the alias __proto__ an ordinary key, which assigning to an empty object would not.
  const template = Object.fromEntries(selected.map(({ key }): [string, unknown] => [key, null]));
  const select = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(select);
    const copy = { ...template };
    for (const { key, name } of selected) {
      copy[key] = name === '__typename' ? type.name : (item as Record<string, unknown>)[name];
    }
    return copy;
  };
  return list.map(select);
}
