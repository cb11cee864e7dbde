import type { ReactElement } from 'react';
import { FlagIcon } from '../ui/icons';
import type { Viewport } from './canvas/viewport';
import { Marker, type RepeatedKind } from './marker';
import { attackedSquares } from './model/position';
import type { Game } from './model/practice';
import type { Square } from './model/square';
import { type BoardState, shownEndpoints, shownStops } from './model/state';
import { PieceIcon } from './piece-icon';

interface Props {
  readonly state: BoardState;
  readonly view: Viewport;
  /** The piece is here during playback or Practice. */
  readonly pieceSquare?: Square;
  readonly game?: Game;
  readonly hint?: readonly Square[];
}

/** Marks the endpoints, stops and attacked squares, the moving piece and its moves in Practice. */
export function Markers({ state, view, pieceSquare, game, hint = [] }: Props): ReactElement {
  const { scene } = state;
  const icon = <PieceIcon piece={state.piece} />;
  const markAll = (kind: RepeatedKind, squares: readonly Square[]): ReactElement[] =>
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
