import { match, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { buildRelease, RELEASE } from '../baselines/release.js';
import { duration } from '../harness/format.js';
import { historyOf } from '../harness/histories.js';
import { interleave } from '../harness/measure.js';
import { KNIGHTQL, scratchFile } from '../harness/servers.js';
import { atLeast, type Suite, within } from '../harness/suite.js';

const RECORDS = 1_000_000;
/** Each run is long enough to even out by itself, and to need no round for warming up. */
const ROUNDS = { rounds: 1, warmUp: false };

/** The time of a whole process, whose standard output goes to a file. */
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
    const release = buildRelease();
    const history = await historyOf(RECORDS);
    const [verdict, ours, theirs] = [scratchFile(), scratchFile(), scratchFile()];
    const reporting = (args: string[]): number => {
      const ms = timeOf(args, verdict);
      match(readFileSync(verdict, 'utf8'), /^(Intact:|Imported) 1\d{6} records/);
      return ms;
    };
    const [imported, released] = [scratchFile(), scratchFile()];

    const times = await interleave('whole commands', ROUNDS, {
      verify: () => reporting([KNIGHTQL, 'verify', '--database', history]),
      plain: () => reporting(['--import', 'tsx', 'bench/baselines/plain-verify.ts', history]),
      export: () => timeOf([KNIGHTQL, 'export', '--database', history], ours),
      import: () => reporting([KNIGHTQL, 'import', ours, '--database', imported]),
      oldImport: () => reporting([release, 'import', ours, '--database', released]),
      // The release cannot open a history that has a tree.
      oldExport: () => timeOf([release, 'export', '--database', released], theirs),
    });
    strictEqual(statSync(ours).size, statSync(theirs).size);
    for (const file of [ours, theirs, imported, released]) rmSync(file);

    const against = (work: string, ms: number, baseline: string, baselineMs: number) => ({
      work: `\`${work}\``,
      measured: duration(ms),
      baseline,
      baselineMeasured: duration(baselineMs),
    });
    const old = `Release ${RELEASE}`;
    return {
      rows: [
        {
          ...against('verify', times.verify, 'A plain script', times.plain),
          ...within(2, times.verify / times.plain),
        },
        {
          ...against('export', times.export, old, times.oldExport),
          ...atLeast(2, times.oldExport / times.export),
        },
        {
          ...against('import', times.import, old, times.oldImport),
          ...atLeast(1.5, times.oldImport / times.import),
        },
      ],
    };
  },
};
