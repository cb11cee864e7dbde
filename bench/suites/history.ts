import { ok } from 'node:assert';
import { makeCursor } from '../../dist/src/graphql/history/cursor.js';
import { duration } from '../harness/format.js';
import { historyOf } from '../harness/histories.js';
import { latencyRow } from '../harness/latency.js';
import { interleave } from '../harness/measure.js';
import { ask, type Server, startKnightql } from '../harness/servers.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const ROUNDS = 301;
const PLACES = 50;

const PAGE = `query ($after: String, $filter: HistoryFilter) {
  history(after: $after, filter: $filter) {
    edges { node {
      sequence createdAt inputHash inputSummary result { summary } request { requestId caller }
    } }
    pageInfo { hasNextPage endCursor }
  }
}`;

interface Node {
  sequence: number;
  createdAt: string;
  inputHash: string;
  request: { requestId: string; caller: string };
}

interface PageKind {
  variables(near: Node): object;
  holds(found: Node, near: Node): boolean;
}

const PAGES: Record<string, PageKind> = {
  'The newest page': {
    variables: () => ({}),
    holds: (found, near) => found.sequence > near.sequence,
  },
  'A deep page': {
    variables: (near) => ({ after: makeCursor(near.sequence) }),
    holds: (found, near) => found.sequence < near.sequence,
  },
  'A page by time': {
    variables: (near) => ({ filter: { until: new Date(Date.parse(near.createdAt) + 1) } }),
    holds: (found, near) => found.createdAt <= near.createdAt,
  },
  'A page by `caller`': {
    variables: ({ request: { caller } }) => ({ filter: { caller } }),
    holds: (found, near) => found.request.caller === near.request.caller,
  },
  'A page by `requestId`': {
    variables: ({ request: { requestId } }) => ({ filter: { requestId } }),
    holds: (found, near) => found.request.requestId === near.request.requestId,
  },
  'A page by `inputHash`': {
    variables: ({ inputHash }) => ({ filter: { inputHash } }),
    holds: (found, near) => found.inputHash === near.inputHash,
  },
};

async function page(server: Server, variables: object): Promise<Node[]> {
  const { history } = await ask<{ history: { edges: { node: Node }[] } }>(server, PAGE, variables);
  return history.edges.map(({ node }) => node);
}

/** Starts a server on a history of this size, with a sampler that reads from all over it. */
async function openHistory(records: number) {
  const server = await startKnightql(await historyOf(records));
  const places: Node[] = [];
  for (let place = 1; place <= PLACES; place++) {
    const sequence = Math.floor((records * place) / (PLACES + 1));
    places.push((await page(server, { after: makeCursor(sequence) }))[0]!);
  }
  let asked = 0;
  const sampler = (kind: PageKind) => async () => {
    const near = places[asked++ % PLACES]!;
    const startedAt = performance.now();
    const nodes = await page(server, kind.variables(near));
    const elapsed = performance.now() - startedAt;
    ok(nodes.length > 0 && nodes.every((node) => kind.holds(node, near)), 'A page is wrong.');
    return elapsed;
  };
  return { server, sampler };
}

export const history: Suite = {
  name: 'history',
  title: 'Reading a history of 1,000,000 records',
  async run() {
    const [small, large] = [await openHistory(10_000), await openHistory(1_000_000)];
    const rows: Row[] = [];
    for (const [work, kind] of Object.entries(PAGES)) {
      const times = await interleave(work, ROUNDS, {
        small: small.sampler(kind),
        large: large.sampler(kind),
      });
      rows.push({
        work,
        measured: duration(times.large),
        baseline: '10,000 records',
        baselineMeasured: duration(times.small),
        ...within(3, times.large / times.small),
      });
    }
    const scan = () =>
      ask(
        large.server,
        '{ historyStats { count } history(filter: { status: FAILED }) { totalCount } }',
      );
    rows.push(await latencyRow(large.server, 'two full scans', 3, scan));
    await Promise.all([small.server.stop(), large.server.stop()]);
    return { rows };
  },
};
