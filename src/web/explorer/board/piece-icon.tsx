import type { ReactElement } from 'react';
import { KnightIcon } from '../ui/icons';
import { type Piece, pieceName } from './model/piece';

/** Draws a knight, or for any other piece a diagram with a line for each of its moves. */
export function PieceIcon({ piece }: { readonly piece: Piece }): ReactElement {
  if (pieceName(piece) === 'knight') return <KnightIcon />;
  const scale = 12 / Math.max(...piece.map(({ rows, cols }) => Math.hypot(rows, cols)));
  return (
    <svg viewBox="-16 -16 32 32" aria-hidden="true" className="icon">
      <circle r={4} />
      {piece.map(({ rows, cols }, index) => (
        <g key={index}>
          <line x2={cols * scale} y2={-rows * scale} stroke="currentColor" />
          <circle cx={cols * scale} cy={-rows * scale} r={2.2} />
        </g>
      ))}
    </svg>
  );
}
