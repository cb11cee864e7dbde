import type { ReactElement } from 'react';

/** Each key is placed by its centre, on a pad 3 wide and 4 high. */
const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) =>
  digit === 0
    ? { digit, x: 1.5, y: 3.5 }
    : { digit, x: ((digit - 1) % 3) + 0.5, y: Math.floor((digit - 1) / 3) + 0.5 },
);

/** These are the pairs of keys that are a knight's move apart: 1 by 2, or 2 by 1. */
const MOVES = KEYS.flatMap((from) =>
  KEYS.filter(
    (to) => from.digit < to.digit && Math.abs((from.x - to.x) * (from.y - to.y)) === 2,
  ).map((to) => ({ from, to })),
);

interface Props {
  readonly startDigit?: number;
  /** The moves that dial this number are lit. If there is none, those from `startDigit` are. */
  readonly traced: string | undefined;
  readonly onPick?: (digit: number) => void;
}

export function Keypad({ startDigit, traced, onPick }: Props): ReactElement {
  const isLit = (a: number, b: number): boolean =>
    traced === undefined
      ? a === startDigit || b === startDigit
      : traced.includes(`${a}${b}`) || traced.includes(`${b}${a}`);
  return (
    <div className="keypad" role="group" aria-label="Keypad: pick the first digit">
      <svg viewBox="0 0 3 4" aria-hidden="true">
        {MOVES.map(({ from, to }) => (
          <line
            key={`${from.digit}${to.digit}`}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
            className={isLit(from.digit, to.digit) ? 'lit' : undefined}
          />
        ))}
      </svg>
      {KEYS.map(({ digit, x, y }) => (
        <button
          key={digit}
          aria-pressed={digit === startDigit}
          className={traced?.includes(String(digit)) ? 'lit' : undefined}
          style={{ gridColumn: Math.ceil(x), gridRow: Math.ceil(y) }}
          onClick={() => onPick?.(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
