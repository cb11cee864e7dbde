import { type GraphQLResolveInfo, responsePathAsArray } from 'graphql';

type Container = Record<string | number, unknown> | null | undefined;

/**
 * Long lists that go into the response as they are. graphql-js would complete each item on its
 * own, which for a million squares takes seconds and 300 MB.
 */
export class PrebuiltLists {
  private readonly lists: { path: GraphQLResolveInfo['path']; items: readonly unknown[] }[] = [];

  /** `items` must be just what the response should hold. Returns what the resolver should. */
  add(info: GraphQLResolveInfo, items: readonly unknown[]): never[] {
    this.lists.push({ path: info.path, items });
    return [];
  }

  placeInto(data: Container): void {
    for (const { path, items } of this.lists) {
      const parent = responsePathAsArray(path.prev).reduce<Container>(
        (container, key) => container?.[key] as Container,
        data,
      );
      // An error beside the list may have taken its parent away.
      if (parent != null) parent[path.key] = items;
    }
  }
}
