import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** `share` is the fraction done, from 0 to 1. Any `stage` is shown in place of the label. */
  update(share: number, stage?: string): void;
  /** Prints a line on standard output without mixing it with the bar. */
  print(line: string): void;
}

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar(
    {
      format: '{stage} {bar} {percentage}%',
      clearOnComplete: true,
      stream: process.stderr,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(1, 0, { stage: label });
  try {
    return await work({
      update: (share, stage = label) => bar.update(Number.isFinite(share) ? share : 0, { stage }),
      print(line) {
        const share = bar.getProgress();
        bar.stop();
        process.stdout.write(`${line}\n`);
        bar.start(1, share, { stage: label });
      },
    });
  } finally {
    bar.stop();
  }
}
