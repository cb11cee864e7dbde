/** This describes sequences of choices, each from a first state to one that has no next. */
export interface Choices<State> {
  readonly first: readonly State[];
  /** Returns the states that may follow, in the order in which sequences are listed. */
  next(state: State): readonly State[];
  /** Counts the whole sequences that go on from here: 1 at an end, and 0 at a dead end. */
  waysFrom(state: State): bigint;
}

export interface ListedItems<Item> {
  /** This counts the items on all pages. */
  readonly total: bigint;
  readonly items: Item[];
}

/**
 * Lists up to `limit` sequences in order, after the first `offset`. It knows how many lie under
 * each choice, so it steps over those before the page without visiting them: any offset costs the
 * same. `makeItem` must copy what it keeps of the states.
 */
export function listPage<State, Item>(
  choices: Choices<State>,
  offset: bigint,
  limit: number,
  makeItem: (states: readonly State[]) => Item,
): ListedItems<Item> {
  const items: Item[] = [];
  let toSkip = offset;

  // A sequence may be too long for recursion. untried[i] holds the alternatives to chosen[i].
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
