import { match } from 'node:assert';
import { execFile } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { figure } from '../harness/format.js';
import { append } from '../harness/histories.js';
import { latencyRow } from '../harness/latency.js';
import { KNIGHTQL, scratchFile, startKnightql } from '../harness/servers.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const RECORDS_A_ROUND = 100_000;
const LATENCY_ROUNDS = 3;

export const pruning: Suite = {
  name: 'pruning',
  title: 'Pruning',
  run: async () => ({ rows: [await pruneLatencyRow(), await sizeRow()] }),
};

/** Adds a round's records. Returns a time that is after them, and before any that come later. */
async function addRound(file: string): Promise<string> {
  await append(file, RECORDS_A_ROUND);
  const before = Date.now() + 1;
  while (Date.now() <= before);
  return new Date(before).toISOString();
}

/** Runs the prune command with an archive, and checks that it removed one round's records. */
async function pruneRound(file: string, before: string): Promise<void> {
  const archive = `${scratchFile()}.jsonl`;
  const args = [KNIGHTQL, 'prune', '--before', before, '--archive', archive, '--database', file];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  match(stdout, new RegExp(`^Pruned ${RECORDS_A_ROUND} records`));
  rmSync(archive);
}

async function sizeRow(): Promise<Row> {
  const file = scratchFile();
  const megabytes: number[] = [];
  let older = await addRound(file);
  while (megabytes.length < 10) {
    const newer = await addRound(file);
    await pruneRound(file, older);
    older = newer;
    // With no connection open, there is no -wal file.
    megabytes.push(statSync(file).size / 1e6);
  }
  const [two, ten] = [megabytes[1]!, megabytes[9]!];
  return {
    work: 'Size on disk after ten rounds',
    measured: `${figure(ten)} MB`,
    baseline: 'After two',
    baselineMeasured: `${figure(two)} MB`,
    ...within(1.25, ten / two),
  };
}

async function pruneLatencyRow(): Promise<Row> {
  const file = scratchFile();
  const cuts: string[] = [];
  // One extra round is added for the warm-up, which is thrown away.
  while (cuts.length <= LATENCY_ROUNDS) cuts.push(await addRound(file));
  const server = await startKnightql(file);
  const row = await latencyRow(server, 'a prune', LATENCY_ROUNDS, () =>
    pruneRound(file, cuts.shift()!),
  );
  await server.stop();
  return { ...row, ...within(5, row.ratio) };
}
