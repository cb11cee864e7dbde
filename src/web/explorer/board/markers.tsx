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
  readonly pieceSquare?: Square;
  readonly game?: Game;
  readonly hint?: readonly Square[];
}

export function Markers({ state, view, pieceSquare, game, hint = [] }: Props): ReactElement {
  const { scene } = state;
  const icon = <PieceIcon piece={state.piece} />;
  const each = (kind: RepeatedKind, squares: readonly Square[]): ReactElement[] =>
    squares.map((square, index) => <Marker key={index} kind={kind} square={square} view={view} />);
  return (
    <>
      {each('attacked', attackedSquares(scene))}
      {each('stop', game?.stops ?? shownStops(state))}
      {pieceSquare && (
        <Marker kind="traveller" square={pieceSquare} view={view}>
          {icon}
        </Marker>
      )}
      <Marker kind="start" square={scene.start} view={view}>
        {/* In Practice the piece has left, and its square may have a dot. */}
        {game?.squares[1] === undefined && icon}
      </Marker>
      {shownEndpoints(state).includes('end') && (
        <Marker kind="end" square={scene.end} view={view}>
          <FlagIcon />
        </Marker>
      )}
      {game && each('next', game.next)}
      {each('best', hint)}
      {game?.illegal && <Marker kind="illegal" square={game.illegal} view={view} />}
    </>
  );
}
