import { deepStrictEqual } from 'node:assert';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { withProgress } from './progress.js';

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/**
 * Returns the median of each sampler. The samplers take turns, so that a change in the machine's
 * load affects them all alike. By default, a first round warms up and is thrown away.
 */
export async function interleave<Name extends string>(
  label: string,
  plan: number | { rounds: number; warmUp: boolean },
  samplers: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const { rounds, warmUp } = typeof plan === 'number' ? { rounds: plan, warmUp: true } : plan;
  const names = Object.keys(samplers) as Name[];
  const samples = names.map((): number[] => []);
  await withProgress(label, (rounds + Number(warmUp)) * names.length, async (advance) => {
    for (let round = warmUp ? 0 : 1; round <= rounds; round++) {
      for (const [index, name] of names.entries()) {
        const sample = await samplers[name]();
        if (round > 0) samples[index]!.push(sample);
        advance();
        await nextTurn();
      }
    }
  });
  return Object.fromEntries(names.map((name, i) => [name, median(samples[i]!)])) as Record<
    Name,
    number
  >;
}

const SHORTEST_SAMPLE_MS = 20;

/** Returns a sampler that times one call in ms, and checks its answer. Quick work is repeated. */
export function timed<T>(work: () => T, expected: T): () => number {
  return () => {
    const startedAt = performance.now();
    let calls = 0;
    let elapsed: number;
    let answer: T;
    do {
      answer = work();
      calls++;
      elapsed = performance.now() - startedAt;
    } while (elapsed < SHORTEST_SAMPLE_MS);
    deepStrictEqual(answer, expected);
    return elapsed / calls;
  };
}
