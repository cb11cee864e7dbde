import { ok, strictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, rmSync } from 'node:fs';
import { megabytes } from '../harness/format.js';
import { historyOf } from '../harness/histories.js';
import { drain, latencyRow } from '../harness/latency.js';
import { withProgress } from '../harness/progress.js';
import {
  ask,
  KNIGHTQL,
  residentMb,
  scratchFile,
  type Server,
  startKnightql,
} from '../harness/servers.js';
import type { Row, Suite } from '../harness/suite.js';

const [SMALL, LARGE] = [100_000, 1_000_000];

/** Returns the peak memory during `work`, in MB. */
async function costOf(resident: () => number, work: Promise<unknown>): Promise<number> {
  let peakMb = resident();
  const sampling = setInterval(() => (peakMb = Math.max(peakMb, resident())), 200);
  await work.finally(() => clearInterval(sampling));
  return peakMb;
}

async function command(args: string[], output = scratchFile()): Promise<number> {
  const child = spawn(process.execPath, [KNIGHTQL, ...args], {
    stdio: ['ignore', openSync(output, 'w'), 'inherit'],
  });
  const cost = await costOf(() => residentMb(child.pid!), once(child, 'exit'));
  strictEqual(child.exitCode, 0);
  return cost;
}

const download = async (server: Server) =>
  ok((await drain(await fetch(new URL('/history.jsonl', server.url)))) > 0);

async function verifyHistory(server: Server, records: number): Promise<void> {
  const answer = await ask<{ verifyHistory: { checked: number } }>(
    server,
    '{ verifyHistory { checked } }',
  );
  ok(answer.verifyHistory.checked >= records, 'The history did not verify.');
}

/** Each step reads what the last one wrote, so the round trip checks them all. */
async function costsAt(records: number): Promise<Map<string, number>> {
  const original = await historyOf(records);
  const [exported, imported, copy, verdict] = [
    scratchFile(),
    scratchFile(),
    scratchFile(),
    scratchFile(),
  ];
  const costs = new Map<string, number>();
  await withProgress(`auditing ${records} records`, 6, async (advance) => {
    const note = (work: string, cost: number) => {
      costs.set(work, cost);
      advance();
    };
    note('`export`', await command(['export', '--database', original], exported));
    note('`import`', await command(['import', exported, '--database', imported]));
    note('`backup`', await command(['backup', copy, '--database', imported]));
    note('`verify`', await command(['verify', '--database', copy], verdict));
    ok(Number(/^Intact: (\d+)/.exec(readFileSync(verdict, 'utf8'))?.[1]) >= records);

    const server = await startKnightql(copy);
    note('A server, sending `/history.jsonl`', await costOf(server.residentMb, download(server)));
    note(
      'A server, in `verifyHistory`',
      await costOf(server.residentMb, verifyHistory(server, records)),
    );
    await server.stop();
  });
  for (const file of [exported, imported, copy]) rmSync(file);
  return costs;
}

export const audit: Suite = {
  name: 'audit',
  title: 'Auditing 1,000,000 records',
  async run() {
    const [small, large] = [await costsAt(SMALL), await costsAt(LARGE)];
    const rows: Row[] = [...large].map(([work, cost]) => ({
      work,
      measured: megabytes(cost),
      baseline: '100,000 records',
      baselineMeasured: megabytes(small.get(work)!),
      ratio: cost / small.get(work)!,
    }));

    const server = await startKnightql(await historyOf(SMALL));
    rows.push(await latencyRow(server, 'a download', 1, () => download(server)));
    rows.push(await latencyRow(server, '`verifyHistory`', 1, () => verifyHistory(server, SMALL)));
    await server.stop();
    return { rows };
  },
};
