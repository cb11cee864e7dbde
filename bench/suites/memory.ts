import { strictEqual } from 'node:assert';
import { megabytes } from '../harness/format.js';
import { load, recordCount } from '../harness/load.js';
import { withProgress } from '../harness/progress.js';
import { startKnightql } from '../harness/servers.js';
import { type Suite, within } from '../harness/suite.js';

const [EARLY, LATE, STEP] = [100_000, 1_000_000, 50_000];

export const memory: Suite = {
  name: 'memory',
  title: 'Resident memory',
  async run() {
    const server = await startKnightql();
    const resident = new Map<number, number>();
    await withProgress('a million requests', LATE, async (advance) => {
      for (let sent = STEP; sent <= LATE; sent += STEP) {
        await load([server], { amount: STEP });
        resident.set(sent, server.residentMb());
        advance(STEP);
      }
    });
    strictEqual(await recordCount(server), LATE);
    await server.stop();

    const [early, late] = [resident.get(EARLY)!, resident.get(LATE)!];
    return {
      rows: [
        {
          work: 'After 1,000,000 small requests',
          measured: megabytes(late),
          baseline: 'After 100,000',
          baselineMeasured: megabytes(early),
          ...within(1.25, late / early, { mb: 400, usedMb: late }),
        },
      ],
    };
  },
};
