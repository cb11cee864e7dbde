/**
 * A list that several windows save to one place. A window takes out only what it held and has since
 * dropped, so it never erases what another has added.
 */
export function mergeList<Item>(
  stored: readonly Item[],
  before: readonly Item[],
  now: readonly Item[],
): Item[] {
  const textOf = (item: Item): string => JSON.stringify(item);
  const own = new Set([...before, ...now].map(textOf));
  return [...stored.filter((item) => !own.has(textOf(item))), ...now];
}
