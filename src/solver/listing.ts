/** A sequence begins with one of the `first` states, and follows `next` until none can follow. */
export interface Choices<State> {
  readonly first: readonly State[];
  /** Returns the states that may follow, in the order in which sequences are listed. */
  next(state: State): readonly State[];
  /** Counts the ways to finish from this state: 1 if it ends a sequence, and 0 at a dead end. */
  waysFrom(state: State): bigint;
}

export interface ListedItems<Item> {
  /** This counts the items on all pages. */
  readonly total: bigint;
  readonly items: Item[];
}

/**
 * Lists up to `limit` sequences in order, after the first `offset`. Whole subtrees before the page
 * are skipped by their counts, so any offset costs the same. `makeItem` must not keep the array
 * that it is given, which is reused.
 */
export function listPage<State, Item>(
  choices: Choices<State>,
  offset: bigint,
  limit: number,
  makeItem: (states: readonly State[]) => Item,
): ListedItems<Item> {
  const items: Item[] = [];
  let toSkip = offset;

  // This depth-first search keeps its own stack, since a sequence may be too long for recursion.
  // untried[i] holds the alternatives to chosen[i].
  const chosen: State[] = [];
  const untried = [choices.first.values()];
  while (untried.length > 0 && items.length < limit) {
    const { done, value: state } = untried.at(-1)!.next();
    if (done) {
      untried.pop();
      chosen.pop();
      continue;
    }
    const ways = choices.waysFrom(state);
    if (toSkip >= ways) {
      toSkip -= ways;
      continue;
    }
    chosen.push(state);
    const next = choices.next(state);
    if (next.length === 0) items.push(makeItem(chosen));
    untried.push(next.values());
  }
  return { total: choices.first.reduce((sum, state) => sum + choices.waysFrom(state), 0n), items };
}
