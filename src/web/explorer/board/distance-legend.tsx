import type { ReactElement } from 'react';
import { plural } from '../ui/format';
import { distanceColour } from './canvas/palette';

const MAX_BARS = 60;
const HEIGHT = 40;
const RAMP = 8;

interface Props {
  readonly layers: readonly number[];
  readonly upTo: number;
  readonly isStale: boolean;
}

/** Shows the colour scale, under a histogram of how many squares lie at each distance. */
export function DistanceLegend({ layers, upTo, isStale }: Props): ReactElement {
  const farthest = layers.length - 1;
  const span = Math.ceil(layers.length / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(layers.length / span) }, (_, bar) =>
    layers.slice(bar * span, (bar + 1) * span).reduce((sum, layer) => sum + layer, 0),
  );
  const tallest = Math.max(...bars);
  return (
    <figure className={isStale ? 'legend stale' : 'legend'} aria-label="Legend">
      <svg
        viewBox={`0 0 ${bars.length} ${HEIGHT + RAMP + 2}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {bars.map((squares, bar) => (
          <g
            key={bar}
            fill={bar * span <= upTo ? distanceColour(bar * span, upTo) : 'var(--edge)'}
            opacity={bar * span <= upTo ? 1 : 0.25}
          >
            <title>{plural(squares, 'square')}</title>
            <rect
              fill="var(--edge)"
              x={bar + 0.1}
              width={0.8}
              y={HEIGHT * (1 - squares / tallest)}
              height={(HEIGHT * squares) / tallest}
            />
            <rect x={bar} width={1} y={HEIGHT + 2} height={RAMP} />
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
