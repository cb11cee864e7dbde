import { gql, InMemoryCache } from '@apollo/client';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { possibleTypes, typePolicies } from '../../src/client/index.js';

interface Paging {
  first?: number;
  last?: number;
  after?: string | null;
  before?: string | null;
}

/** A span has two sequence numbers, and includes both. */
interface Span {
  low: number;
  high: number;
}

const queryWith = (edgeFields: string) => gql`
  query ($first: Int, $after: String, $last: Int, $before: String) {
    history(first: $first, after: $after, last: $last, before: $before) {
      edges { ${edgeFields} node { id sequence } }
      pageInfo { startCursor endCursor hasNextPage hasPreviousPage }
    }
  }
`;
const QUERIES = { 'on each edge': queryWith('cursor'), 'only in pageInfo': queryWith('') };

const cursorOf = (sequence?: number) => (sequence === undefined ? null : `c${sequence}`);
const sequenceOf = (cursor?: string | null) => (cursor ? Number(cursor.slice(1)) : undefined);
const newestFirst = ({ low, high }: Span) =>
  Array.from({ length: Math.max(high - low + 1, 0) }, (_, index) => high - index);

/** Returns what the server answers while it holds these records. */
function answer(stored: Span, { first, last, after, before }: Paging) {
  const [olderThan, newerThan] = [sequenceOf(after) ?? Infinity, sequenceOf(before) ?? 0];
  const all = newestFirst(stored);
  const between = all.filter((sequence) => sequence < olderThan && sequence > newerThan);
  const page = last ? between.slice(-last) : between.slice(0, first);
  const hasMore = page.length < between.length;
  const history = {
    __typename: 'ComputationConnection',
    edges: page.map((sequence) => ({
      __typename: 'ComputationEdge',
      cursor: cursorOf(sequence),
      node: { __typename: 'Computation', id: `id${sequence}`, sequence },
    })),
    pageInfo: {
      __typename: 'PageInfo',
      startCursor: cursorOf(page[0]),
      endCursor: cursorOf(page.at(-1)),
      hasNextPage: last ? all.some((sequence) => sequence <= newerThan) : hasMore,
      hasPreviousPage: last ? hasMore : all.some((sequence) => sequence >= olderThan),
    },
  };
  return { page, hasMore, data: { history } };
}

/** Puts a real cache in front of a fake server. `ask` gives a response that has yet to arrive. */
function connect(count: number, query = QUERIES['on each edge']) {
  const cache = new InMemoryCache({ possibleTypes, typePolicies });
  const stored = { low: 1, high: count };
  const read = () => cache.readQuery<any>({ query })!.history;
  const ask = (variables: Paging) => {
    const { data, ...found } = answer(stored, variables);
    return { ...found, variables, arrive: () => cache.writeQuery({ query, variables, data }) };
  };
  return {
    stored,
    ask,
    pageInfo: () => read().pageInfo,
    listed: (): number[] => read().edges.map(({ node }: any) => node.sequence),
    refresh: (first: number) => ask({ first }),
    older: (first: number) => ask({ first, after: read().pageInfo.endCursor }),
    poll: (last: number) => ask({ last, before: read().pageInfo.startCursor }),
    pollNewest: (first: number) => ask({ first, before: read().pageInfo.startCursor }),
  };
}

type Connection = ReturnType<typeof connect>;
type Response = ReturnType<Connection['ask']>;

/** In this simple model the list is one span of numbers, which a page widens if it touches it. */
function expectedAfter(held: Span, { variables, page, hasMore }: Response): Span {
  const span = { low: page.at(-1)!, high: page[0]! };
  const anchor = sequenceOf(variables.after ?? variables.before);
  if (anchor === undefined) return span;
  if (page.length === 0) return held;
  const isHeld = (sequence: number) => sequence >= held.low && sequence <= held.high;
  const skipsRecords = Boolean(variables.before && variables.first && hasMore);
  if (isHeld(span.low) || isHeld(span.high) || (isHeld(anchor) && !skipsRecords)) {
    return { low: Math.min(held.low, span.low), high: Math.max(held.high, span.high) };
  }
  return skipsRecords ? span : held;
}

const ACTS = ['refresh', 'older', 'poll', 'pollNewest', 'record', 'arrive', 'arrive'] as const;

type Step = [act: (typeof ACTS)[number] | 'prune', size: number];

const stepsOf = (acts: readonly Step[0][]) =>
  fc.array(fc.tuple(fc.constantFrom(...acts), fc.integer({ min: 1, max: 6 })), {
    maxLength: 60,
    size: 'max',
  });

function play(connection: Connection, steps: Step[], onArrival: (response: Response) => void) {
  const { stored } = connection;
  const onTheirWay: Response[] = [];
  for (const [act, size] of steps) {
    if (act === 'record') stored.high += size;
    else if (act === 'prune') stored.low = Math.min(stored.low + size, stored.high);
    else if (act !== 'arrive') onTheirWay.push(connection[act](size));
    else if (onTheirWay.length > 0) {
      const [response] = onTheirWay.splice(size % onTheirWay.length, 1);
      response!.arrive();
      onArrival(response!);
    }
  }
}

const SEEDED = { seed: 1, numRuns: 100 };

describe('the pages of the history in the cache', () => {
  it('keep the newest records through polls that find nothing', () => {
    const { refresh, poll, listed } = connect(9);
    refresh(2).arrive();
    poll(2).arrive();
    poll(2).arrive();
    expect(listed()).toEqual([9, 8]);
  });

  it('have no gap when a refresh overtakes an older page', () => {
    const { refresh, older, listed } = connect(9);
    refresh(2).arrive();
    older(2).arrive();
    const late = older(2);
    refresh(2).arrive();
    late.arrive();
    expect(listed()).toEqual([9, 8]);
    older(2).arrive();
    expect(listed()).toEqual([9, 8, 7, 6]);
  });

  it('take a page between two cursors without ending the list there', () => {
    const { refresh, ask, listed, pageInfo } = connect(9);
    refresh(2).arrive();
    ask({ first: 9, after: 'c8', before: 'c5' }).arrive();
    ask({ last: 2, after: 'c6' }).arrive();
    expect([listed(), pageInfo().hasNextPage]).toEqual([[9, 8, 7, 6], true]);
  });

  it('follow the model, in whatever order responses arrive', () => {
    const property = fc.property(stepsOf(ACTS), (steps) => {
      const connection = connect(20);
      connection.refresh(3).arrive();
      let held = { low: 18, high: 20 };
      play(connection, steps, (response) => {
        held = expectedAfter(held, response);
        expect(connection.listed()).toEqual(newestFirst(held));
        expect(connection.pageInfo()).toMatchObject({
          startCursor: cursorOf(held.high),
          endCursor: cursorOf(held.low),
          hasNextPage: held.low > 1,
        });
      });
    });
    fc.assert(property, SEEDED);
  });

  it.each(Object.entries(QUERIES))(
    'skip no record and lead to all, beside prunes, with cursors %s',
    (_, query) => {
      const property = fc.property(stepsOf([...ACTS, 'prune']), (steps) => {
        const connection = connect(20, query);
        const { stored, listed, pageInfo } = connection;
        const unpruned = () => listed().filter((sequence) => sequence >= stored.low);
        connection.refresh(3).arrive();
        play(connection, steps, () => {
          expect(listed()).toEqual([...new Set(listed())].sort((a, b) => b - a));
          const low = Math.max(listed().at(-1)!, stored.low);
          expect(unpruned()).toEqual(newestFirst({ low, high: listed()[0]! }));
        });

        connection.poll(1000).arrive();
        if (pageInfo().hasNextPage) connection.older(1000).arrive();
        expect([unpruned(), pageInfo().hasNextPage]).toEqual([newestFirst(stored), false]);
      });
      fc.assert(property, SEEDED);
    },
  );
});
