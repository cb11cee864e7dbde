import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { Button } from '../../ui/button';
import { formatInteger, formatLongNumber } from '../../ui/format';
import { FlagIcon, KnightIcon } from '../../ui/icons';

/** The lowest and highest stairs in view take this much of the drawing's height. */
const [LOWEST_PERCENT, HIGHEST_PERCENT] = [24, 86];

const ARROW_DELTAS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

interface Props {
  /** The drawing shows the stairs from this one to `span` above it. */
  readonly from: number;
  readonly span: number;
  readonly top: number;
  readonly broken: readonly number[];
  /** `ways[n]` is the number of ways to stair n, where that is known. */
  readonly ways: readonly bigint[];
  /** One sample climb lands on these stairs, and is drawn as arcs between them. */
  readonly landings: readonly number[];
  readonly onToggle: (stair: number) => void;
  readonly onMove: (from: number) => void;
}

/** A flight is the part of a staircase that is in view. */
export function Flight(props: Props): ReactElement {
  const { from, span, top, broken, ways, landings, onToggle, onMove } = props;
  const [focusedColumn, setFocusedColumn] = useState(1);
  const heightOf = (stair: number): number =>
    LOWEST_PERCENT + ((HIGHEST_PERCENT - LOWEST_PERCENT) * (stair - from)) / Math.max(span, 3);

  const onArrowKey = (event: KeyboardEvent<HTMLButtonElement>, column: number): void => {
    const delta = ARROW_DELTAS[event.key];
    if (delta === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.querySelectorAll('button')[column + delta];
    // At either edge the stairs scroll, and the focus stays, since buttons are keyed by column.
    if (next === undefined) onMove(from + delta);
    else next.focus();
  };

  const arcPath = (low: number, high: number): string => {
    const [x1, x2] = [low - from + 0.5, high - from + 0.5];
    const [y1, y2] = [100 - heightOf(low), 100 - heightOf(high)];
    return `M${x1} ${y1}C${x1} ${y2 - 9} ${x2 - 0.2} ${y2 - 14} ${x2} ${y2}`;
  };

  return (
    <div
      className={from + span > 999 ? 'flight tall' : 'flight'}
      role="group"
      aria-label="Stairs to break or mend"
    >
      {Array.from({ length: span + 1 }, (_, column) => {
        const stair = from + column;
        const isBroken = broken.includes(stair);
        const label =
          isBroken || stair >= ways.length ? '' : formatLongNumber(String(ways[stair]), 'label');
        const name = `${stair === 0 ? 'Stair' : 'Break stair'} ${formatInteger(stair)}`;
        return (
          <Button
            key={column}
            aria-label={label === '' ? name : `${name}: ${label} way${label === '1' ? '' : 's'}`}
            aria-pressed={stair === 0 ? undefined : isBroken}
            disabled={stair === 0 && 'The ground cannot break.'}
            tabIndex={column === Math.min(focusedColumn, span) ? 0 : -1}
            onFocus={() => setFocusedColumn(column)}
            onKeyDown={(event) => onArrowKey(event, column)}
            onClick={() => onToggle(stair)}
          >
            {stair === 0 ? <KnightIcon /> : stair === top && <FlagIcon />}
            <span
              className={landings.includes(stair) ? 'stair landed' : 'stair'}
              style={{ height: `${heightOf(stair)}%` }}
            >
              <small>{formatInteger(stair)}</small>{' '}
              <b className={label.length > 4 ? 'long' : undefined}>{label}</b>
            </span>
          </Button>
        );
      })}
      <svg
        className="climb"
        viewBox={`0 0 ${span + 1} 100`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path
          d={landings
            .slice(1)
            .map((high, index) => arcPath(landings[index] ?? 0, high))
            .join('')}
        />
      </svg>
    </div>
  );
}
