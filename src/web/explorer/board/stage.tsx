import {
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import { plural } from '../ui/format';
import { Segments } from '../ui/segments';
import { BoardCanvas } from './canvas/board-canvas';
import type { DistanceOverlay, PathSlice } from './canvas/overlays';
import { centreOf } from './canvas/viewport';
import { Marker, Markers } from './markers';
import { contains, isShownInPart, squareName } from './model/board';
import { distanceAt } from './model/distances';
import { attackedSquares, remainingPieces } from './model/position';
import type { Game } from './model/practice';
import type { Endpoint, Scene } from './model/scene';
import { isSameSquare, type Square } from './model/square';
import { trapsToSend, type BoardState, shownEndpoints } from './model/state';
import { isTrap } from './model/traps';
import { StageHelp } from './stage-help';
import { useCamera } from './use-camera';
import type { BoardEditor } from './use-board-state';
import { endpointAt, useGestures } from './use-gestures';
import { useKeys } from './use-keys';
import { useTool } from './use-tool';

const ZOOM_STEP = 1.6;

interface Props {
  readonly asked: Scene;
  readonly shown: BoardState;
  readonly editor: BoardEditor;
  readonly overlay: DistanceOverlay | undefined;
  readonly path: PathSlice | undefined;
  readonly isMapStale: boolean;
  readonly isPathStale: boolean;
  readonly pieceSquare: Square | undefined;
  readonly game: Game | undefined;
  readonly hint: readonly Square[];
  /** A jump moves the playback too, since a long path is loaded only near the piece. */
  readonly onJump: (to: Endpoint) => void;
}

/** The stage is the interactive board: its toolbar, canvas, markers and line of help. */
export function Stage({
  asked,
  shown,
  editor,
  pieceSquare,
  game,
  hint,
  onJump,
  ...overlays
}: Props): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const { scene } = shown;
  const ends = shownEndpoints(shown);
  const toolbox = useTool(shown.mode);
  const { tool, choices, choice, choose } = toolbox;
  const [hovered, setHovered] = useState<Square | null>(null);
  const camera = useCamera(stage, asked.board, asked.start);
  const gestures = useGestures(stage, asked, ends, game?.at, toolbox, camera, editor, setHovered);
  const { cursor, setCursor, onKeyDown } = useKeys(asked, ends, tool, camera, editor);
  const { view } = camera;
  const isOverEndpoint =
    tool !== 'move' &&
    hovered !== null &&
    endpointAt(scene, ends, view, centreOf(view, hovered)) !== undefined;
  const currentOverlay = overlays.isMapStale ? undefined : overlays.overlay;
  const pieces = useMemo(() => scene.position && remainingPieces(scene), [scene]);

  // On a large board the view follows the piece when it moves, and can otherwise be panned freely.
  const follow = useEffectEvent((row?: number, col?: number) => {
    if (isShownInPart(asked.board) && row !== undefined && col !== undefined)
      camera.reveal({ row, col });
  });
  useEffect(() => follow(asked.start.row, asked.start.col), [asked.start.row, asked.start.col]);
  useEffect(() => follow(pieceSquare?.row, pieceSquare?.col), [pieceSquare?.row, pieceSquare?.col]);
  const jump = (to: Endpoint): void => {
    const square = editor.commitAndReadScene()[to];
    if (to === 'start') camera.goHome(square);
    else camera.lookAt(square);
    setCursor(square);
    onJump(to);
  };

  return (
    <section className="card stage-card" aria-label="Board">
      <div className="row toolbar">
        <Segments label="Tool" options={choices} value={choice} onChange={choose} />
        <span className="readout" aria-live={hovered ? 'off' : 'polite'}>
          {describeSquare(shown, hovered ?? cursor, currentOverlay)}
        </span>
        <button aria-label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)}>
          +
        </button>
        {isShownInPart(asked.board) ? (
          <>
            <button className="jump" onClick={() => jump('start')}>
              To start
            </button>
            {ends.includes('end') && (
              <button className="jump" onClick={() => jump('end')}>
                To end
              </button>
            )}
          </>
        ) : (
          <button className="jump" onClick={() => camera.goHome(asked.start)}>
            Fit
          </button>
        )}
      </div>
      <div
        ref={stage}
        role="application"
        aria-label="Chessboard"
        aria-describedby={helpId}
        tabIndex={0}
        className={isOverEndpoint || tool === 'pan' ? 'stage grabbable' : 'stage'}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        <BoardCanvas
          board={asked.board}
          traps={scene.traps}
          pieces={pieces}
          view={view}
          {...overlays}
        />
        <Markers state={shown} view={view} pieceSquare={pieceSquare} game={game} hint={hint} />
        <Marker kind="cursor" square={cursor} view={view} />
      </div>
      <StageHelp id={helpId} state={shown} toolbox={toolbox} />
    </section>
  );
}

function describeSquare(
  state: BoardState,
  square: Square,
  overlay: DistanceOverlay | undefined,
): string {
  const { board } = state.scene;
  if (!contains(board, square)) return '';
  const name = squareName(board, square);
  if (attackedSquares(state.scene).some((at) => isSameSquare(at, square)))
    return `${name} · attacked`;
  if (isTrap(trapsToSend(state), square)) return `${name} · trap`;
  if (overlay === undefined) return name;
  const distance = distanceAt(overlay.distances, square);
  return `${name} · ${distance < 0 ? 'unreachable' : plural(distance, 'move')}`;
}
