import { match, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { duration } from '../harness/format.js';
import { append, historyOf } from '../harness/histories.js';
import { interleave } from '../harness/measure.js';
import { KNIGHTQL, scratchFile } from '../harness/servers.js';
import { type Suite, within } from '../harness/suite.js';

const RECORDS = 1_000_000;
/** Each run is long enough to average out noise, so one round with no warm-up is enough. */
const ROUNDS = { rounds: 1, warmUp: false };

/** Runs a Node process with its standard output in a file, and returns the milliseconds it took. */
function timeOf(args: string[], output: string): number {
  const file = openSync(output, 'w');
  const startedAt = performance.now();
  execFileSync(process.execPath, args, { stdio: ['ignore', file, 'inherit'] });
  closeSync(file);
  return performance.now() - startedAt;
}

export const auditSpeed: Suite = {
  name: 'audit-speed',
  title: 'The audit commands on 1,000,000 records',
  async run() {
    const history = await historyOf(RECORDS);
    const [verdict, ours, theirs] = [scratchFile(), scratchFile(), scratchFile()];
    const reporting = (args: string[]): number => {
      const ms = timeOf(args, verdict);
      match(readFileSync(verdict, 'utf8'), /^(Intact:|Imported) 1\d{6} records/);
      return ms;
    };
    const [imported, plainlyImported] = [scratchFile(), await append(scratchFile(), 0)];
    const plain = (name: string) => ['--import', 'tsx', `bench/baselines/plain-${name}.ts`];

    const times = await interleave('whole commands', ROUNDS, {
      verify: () => reporting([KNIGHTQL, 'verify', '--database', history]),
      'plain verify': () => reporting([...plain('verify'), history]),
      export: () => timeOf([KNIGHTQL, 'export', '--database', history], ours),
      'plain export': () => timeOf([...plain('export'), history], theirs),
      import: () => reporting([KNIGHTQL, 'import', ours, '--database', imported]),
      'plain import': () => reporting([...plain('import'), ours, plainlyImported]),
    });
    strictEqual(statSync(ours).size, statSync(theirs).size);
    for (const file of [ours, theirs, imported, plainlyImported]) rmSync(file);

    return {
      rows: (['verify', 'export', 'import'] as const).map((command) => ({
        work: `\`${command}\``,
        measured: duration(times[command]),
        baseline: 'Plain script',
        baselineMeasured: duration(times[`plain ${command}`]),
        ...within(2, times[command] / times[`plain ${command}`]),
      })),
    };
  },
};
