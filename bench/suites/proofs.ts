import { Verifier } from '../../dist/src/history/tlog/keys.js';
import { openCheckpoint } from '../../dist/src/history/tlog/checkpoint.js';
import { openReceipt } from '../../dist/src/history/tlog/receipt.js';
import { seededRandom } from '../../test/support/oracles/boards.js';
import { buildWithoutTree } from '../baselines/no-tree.js';
import { duration } from '../harness/format.js';
import { historyOf } from '../harness/histories.js';
import { load } from '../harness/load.js';
import { interleave, median } from '../harness/measure.js';
import { ask, scratchFile, type Server, startKnightql } from '../harness/servers.js';
import { SMALL_QUERY, smallQuestion } from '../harness/small-query.js';
import { atLeast, type Row, type Suite, within } from '../harness/suite.js';

const [FEW, MANY] = [10_000, 1_000_000];
const REQUESTS_A_SAMPLE = 100;

const CHECKPOINT = '{ signedCheckpoint { note verifierKey } }';
const RECEIPT = `query ($at: Int) {
  history(first: 1, filter: { maxSequence: $at }) { edges { node { receipt } } }
}`;

type Checkpoint = { signedCheckpoint: { note: string; verifierKey: string } };
type Receipts = { history: { edges: { node: { receipt: string } }[] } };

export const proofs: Suite = {
  name: 'proofs',
  title: 'The tree and its proofs',
  run: async () => ({ rows: [await throughputRow(), ...(await proofRows())] }),
};

async function throughputRow(): Promise<Row> {
  const servers = [
    await startKnightql(),
    await startKnightql(scratchFile(), {}, buildWithoutTree()),
  ];
  const rateOf = (server: Server) => async () => {
    const result = await load([server], { duration: 3 });
    // This query lets the requests in flight end, so that they do not slow the next sample.
    await ask(server, SMALL_QUERY, smallQuestion());
    return result.perSecond;
  };
  // The tree's cost is smaller than the machine's noise, so measuring it takes many rounds.
  const { tree, none } = await interleave('requests over HTTP', 15, {
    tree: rateOf(servers[0]!),
    none: rateOf(servers[1]!),
  });
  await Promise.all(servers.map((server) => server.stop()));
  return {
    work: 'Small paths, with the tree',
    baseline: 'Without it',
    ...atLeast(0.95, tree / none),
  };
}

async function proofRows(): Promise<Row[]> {
  const [few, many] = [await samplersOf(FEW), await samplersOf(MANY)];
  const rows: Row[] = [];
  for (const proof of ['receipt', 'checkpoint'] as const) {
    const times = await interleave(proof, 7, { few: few[proof], many: many[proof] });
    rows.push({
      work: `A ${proof} at 1,000,000 records`,
      measured: duration(times.many),
      baseline: 'At 10,000',
      baselineMeasured: duration(times.few),
      ...within(3, times.many / times.few),
    });
  }
  await Promise.all([few.server.stop(), many.server.stop()]);
  return rows;
}

/**
 * Makes samplers that give a request's median time in ms. Proofs are checked outside the timing.
 */
async function samplersOf(records: number) {
  const server = await startKnightql(await historyOf(records));
  const { verifierKey } = (await ask<Checkpoint>(server, CHECKPOINT)).signedCheckpoint;
  const verifier = Verifier.parse(verifierKey)!;
  const random = seededRandom(1);

  const sampler =
    (fetchProof: () => Promise<string>, open: (lines: string[], key: Verifier) => unknown) =>
    async () => {
      const times: number[] = [];
      while (times.length < REQUESTS_A_SAMPLE) {
        const sentAt = performance.now();
        const proof = await fetchProof();
        times.push(performance.now() - sentAt);
        open(proof.trimEnd().split('\n'), verifier);
      }
      return median(times);
    };
  return {
    server,
    receipt: sampler(async () => {
      const { history } = await ask<Receipts>(server, RECEIPT, { at: 1 + random(records) });
      return history.edges[0]!.node.receipt;
    }, openReceipt),
    checkpoint: sampler(
      async () => (await ask<Checkpoint>(server, CHECKPOINT)).signedCheckpoint.note,
      openCheckpoint,
    ),
  };
}
