/** A row is one line of a table in docs/performance.md. */
export interface Row {
  readonly work: string;
  /** Both figures are absent for small paths, whose rate only the throughput suite states. */
  readonly measured?: string;
  readonly baseline: string;
  readonly baselineMeasured?: string;
  readonly ratio: number;
  /** A row that is shown only for comparison has no target. */
  readonly target?: Target;
}

export interface Target {
  readonly text: string;
  readonly isMet: boolean;
}

export interface Findings {
  readonly rows: Row[];
  /** This maps each chart's file name to its SVG. */
  readonly charts?: Record<string, string>;
}

export interface Suite {
  readonly name: string;
  readonly title: string;
  /** Throws if two methods disagree on an answer. */
  run(): Promise<Findings>;
}

type Verdict = Pick<Row, 'ratio' | 'target'>;

export function atLeast(least: number, ratio: number): Verdict {
  return { ratio, target: { text: `≥${least}`, isMet: ratio >= least } };
}

/** Sets the target that the ratio is at most `most`, and that memory is under any `ceiling`. */
export function within(
  most: number,
  ratio: number,
  ceiling?: { mb: number; usedMb: number },
): Verdict {
  const text = `≤${most}${ceiling ? `, <${ceiling.mb} MB` : ''}`;
  return {
    ratio,
    target: { text, isMet: ratio <= most && (!ceiling || ceiling.usedMb < ceiling.mb) },
  };
}
