import { setTimeout as sleep } from 'node:timers/promises';
import { duration } from '../harness/format.js';
import { interleave } from '../harness/measure.js';
import { ask, post, type Server, startKnightql } from '../harness/servers.js';
import { type Suite, within } from '../harness/suite.js';

const ROUNDS = 7;
const QUESTIONS_A_ROUND = 5;

const HEAVY = 'dialerCount(length: 60000, strategy: DYNAMIC_PROGRAMMING) { summary }';
const FLOOD = `{ ${Array.from({ length: 100 }, (_, i) => `a${i}: ${HEAVY}`).join(' ')} }`;
/** This is too much work for the main thread, so it needs a thread that the heavy caller holds. */
const LIGHT = '{ dialerCount(length: 200000) { summary } }';

async function timeOf(server: Server, query: string): Promise<number> {
  const startedAt = performance.now();
  await ask(server, query);
  return performance.now() - startedAt;
}

export const fairness: Suite = {
  name: 'fairness',
  title: 'A light caller beside a heavy one',
  async run() {
    const server = await startKnightql(undefined, {
      KNIGHTQL_API_KEYS: 'heavy:client:heavy,light:client:light',
    });
    const [heavy, light] = [
      { ...server, secret: 'heavy' },
      { ...server, secret: 'light' },
    ];
    const { oneJob, wait } = await interleave('a flood of heavy jobs', ROUNDS, {
      oneJob: () => timeOf(heavy, `{ ${HEAVY} }`),
      async wait() {
        const hangUp = new AbortController();
        const flood = post(heavy, FLOOD, {}, hangUp.signal).catch(() => undefined);
        let longest = 0;
        for (let i = 0; i < QUESTIONS_A_ROUND; i++) {
          // The first question comes just after the threads were taken, which is the worst moment.
          await sleep(50);
          longest = Math.max(longest, await timeOf(light, LIGHT));
        }
        hangUp.abort();
        await flood;
        // The pause lets the threads be replaced, so that the next sample has a quiet machine.
        await sleep(1500);
        return longest;
      },
    });
    await server.stop();
    return {
      rows: [
        {
          work: "A light caller's longest wait while another floods the workers",
          measured: duration(wait),
          baseline: 'One heavy job, alone',
          baselineMeasured: duration(oneJob),
          ...within(2, wait / oneJob),
        },
      ],
    };
  },
};
