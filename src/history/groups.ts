/** Splits items into consecutive groups. A group ends once its total weight reaches `limit`. */
export function* groupsOf<T>(
  items: Iterable<T>,
  weightOf: (item: T) => number,
  limit: number,
): Generator<T[]> {
  let [group, weight]: [T[], number] = [[], 0];
  for (const item of items) {
    group.push(item);
    weight += weightOf(item);
    if (weight < limit) continue;
    yield group;
    [group, weight] = [[], 0];
  }
  if (group.length > 0) yield group;
}
