import type { ReactElement, ReactNode } from 'react';
import { FlagIcon, KnightIcon } from '../ui/icons';
import { centreOf, isInFrame, type Viewport } from './canvas/viewport';
import { type Piece, pieceName } from './model/piece';
import { attackedSquares } from './model/position';
import type { Game } from './model/practice';
import type { Square } from './model/square';
import { type BoardState, shownEndpoints, shownStops } from './model/state';

const MIN_SIZE_PX = 24;

/** A 'traveller' is the moving piece. In Practice, 'next' is a legal move and 'best' a hint. */
type Kind =
  'start' | 'end' | 'stop' | 'attacked' | 'traveller' | 'next' | 'best' | 'illegal' | 'cursor';

interface Props {
  readonly state: BoardState;
  readonly view: Viewport;
  /** The piece is here during playback or Practice. */
  readonly pieceSquare?: Square;
  readonly game?: Game;
  readonly hint?: readonly Square[];
}

export function Markers({ state, view, pieceSquare, game, hint = [] }: Props): ReactElement {
  const { scene } = state;
  const icon = <PieceIcon piece={state.piece} />;
  const markAll = (kind: Kind, squares: readonly Square[]): ReactElement[] =>
    squares.map((square, index) => <Marker key={index} kind={kind} square={square} view={view} />);
  return (
    <>
      {markAll('attacked', attackedSquares(scene))}
      {markAll('stop', game?.stops ?? shownStops(state))}
      {pieceSquare && (
        <Marker kind="traveller" square={pieceSquare} view={view}>
          {icon}
        </Marker>
      )}
      <Marker kind="start" square={scene.start} view={view}>
        {/* After a move in Practice the icon is hidden, since a legal move's dot may be here. */}
        {game?.squares[1] === undefined && icon}
      </Marker>
      {shownEndpoints(state).includes('end') && (
        <Marker kind="end" square={scene.end} view={view}>
          <FlagIcon />
        </Marker>
      )}
      {game && markAll('next', game.next)}
      {markAll('best', hint)}
      {game?.illegal && <Marker kind="illegal" square={game.illegal} view={view} />}
    </>
  );
}

interface MarkerProps {
  readonly kind: Kind;
  readonly square: Square;
  readonly view: Viewport;
  readonly children?: ReactNode;
}

/** A marker is an element over the canvas, so moving it needs no redraw. */
export function Marker({ kind, square, view, children }: MarkerProps): ReactElement | null {
  const centre = centreOf(view, square);
  if (!isInFrame(view, centre)) return null;
  const size =
    kind === 'cursor' ? Math.max(view.squarePx, 8) : Math.max(view.squarePx * 0.84, MIN_SIZE_PX);
  const translate = `${centre.x - size / 2}px ${centre.y - size / 2}px`;
  return (
    <div className={`piece ${kind}`} style={{ width: size, height: size, translate }}>
      {children}
    </div>
  );
}

function PieceIcon({ piece }: { readonly piece: Piece }): ReactElement {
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
