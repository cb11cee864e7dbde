import type { ReactElement } from 'react';
import { plural } from '../ui/format';
import type { DistanceOverlay } from './canvas/overlays';
import { distanceColour } from './canvas/palette';

const MAX_BARS = 60;
const BAR_HEIGHT = 40;
const SCALE_HEIGHT = 8;

interface Props {
  readonly overlay: DistanceOverlay;
  readonly isStale: boolean;
}

/** Shows the colour scale, under a histogram of how many squares lie at each distance. */
export function DistanceLegend({ overlay, isStale }: Props): ReactElement {
  const { layers, farthest, upTo } = overlay;
  const movesPerBar = Math.ceil(layers.length / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(layers.length / movesPerBar) }, (_, bar) =>
    layers.slice(bar * movesPerBar, (bar + 1) * movesPerBar).reduce((sum, layer) => sum + layer, 0),
  );
  const tallest = Math.max(...bars);
  return (
    <figure className={isStale ? 'legend stale' : 'legend'} aria-label="Legend">
      <svg
        viewBox={`0 0 ${bars.length} ${BAR_HEIGHT + SCALE_HEIGHT + 2}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {bars.map((squares, bar) => (
          <g
            key={bar}
            fill={
              bar * movesPerBar <= upTo ? distanceColour(bar * movesPerBar, upTo) : 'var(--edge)'
            }
            opacity={bar * movesPerBar <= upTo ? 1 : 0.25}
          >
            <title>{plural(squares, 'square')}</title>
            <rect
              fill="var(--edge)"
              x={bar + 0.1}
              width={0.8}
              y={BAR_HEIGHT * (1 - squares / tallest)}
              height={(BAR_HEIGHT * squares) / tallest}
            />
            <rect x={bar} width={1} y={BAR_HEIGHT + 2} height={SCALE_HEIGHT} />
          </g>
        ))}
      </svg>
      <figcaption className="spread hint">
        <span>0</span>
        <span>squares by distance</span>
        <span>{plural(farthest, 'move')}</span>
      </figcaption>
    </figure>
  );
}
