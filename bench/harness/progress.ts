import { SingleBar } from 'cli-progress';

/**
 * Runs `work`, and shows its progress as a bar on a terminal or a line every ten seconds in a log.
 */
export async function withProgress<T>(
  label: string,
  total: number,
  work: (advance: (steps?: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `  {bar} {percentage}% ${label}`,
    barsize: 24,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  bar.start(total, 0);
  try {
    return await work((steps = 1) => bar.increment(steps));
  } finally {
    bar.stop();
  }
}
