import { type ReactElement, useMemo, useState } from 'react';
import { OperationPanel } from '../ui/operation-panel';
import { RequestStatus } from '../ui/request-status';
import { Segments } from '../ui/segments';
import { BoardAnswer } from './board-answer';
import { CountControls } from './count-controls';
import { FlagDistance } from './flag-distance';
import { DistanceLegend } from './distance-legend';
import { hasDistanceMap, squareName } from './model/board';
import { pathFromDistances } from './model/distances';
import { clampPathIndex } from './model/path-selection';
import { gameOf } from './model/practice';
import { isSameScene } from './model/scene';
import { captureOnRoute, MODES, withPiece } from './model/state';
import { PathControls } from './path-controls';
import { PieceControls } from './piece-controls';
import { PracticeControls } from './practice-controls';
import { ReachControls } from './reach-controls';
import { RouteControls } from './route-controls';
import { SceneControls } from './scene-controls';
import { Stage } from './stage';
import { useBoardState } from './use-board-state';
import { useDistanceOverlay } from './use-distance-overlay';
import { usePathSlice } from './use-path-slice';
import { usePlaybackTimer, usePlayback } from './use-playback';
import { useQuestions, type PathCheck } from './use-questions';
import { useShownPath } from './use-shown-path';

export function BoardView(): ReactElement {
  const { asked, shown, update, editor, previewMaxMoves } = useBoardState();
  const { scene, mode, selection } = shown;
  const answers = useQuestions(asked);
  const { main, secondary, total } = answers;
  const distanceRequest = mode === 'distances' ? main : secondary;
  const capture = captureOnRoute(asked);

  const index = total && !selection.page ? clampPathIndex(selection.index, total) : selection.index;
  const { path, isStale } = useShownPath(answers, index, scene.board);
  const isPathStale = isStale || !isSameScene(scene, asked.scene);
  const playback = usePlayback(path, isStale);
  const { pathSlice, request: sliceRequest } = usePathSlice(path, playback.move);
  const pieceSquare = isPathStale
    ? undefined
    : pathSlice?.squares[playback.move - pathSlice.offset];
  usePlaybackTimer(playback, pieceSquare !== undefined);

  const overlay = useDistanceOverlay(distanceRequest, shown);
  // The end is left out of the comparison, since distances do not depend on where the flag is.
  const isMapStale =
    distanceRequest.loading || !isSameScene({ ...scene, end: asked.scene.end }, asked.scene);
  const pathToFlag = useMemo(
    () =>
      overlay && mode === 'distances'
        ? { offset: 0, squares: pathFromDistances(overlay.distances, scene.end, overlay.piece) }
        : undefined,
    [overlay, mode, scene.end],
  );

  const game = useMemo(() => (asked.mode === 'practice' ? gameOf(asked) : undefined), [asked]);
  const playedPath = useMemo(() => game && { offset: 0, squares: game.squares }, [game]);
  const check = main.current?.data.checkPath ?? undefined;
  // Each check brings the best next moves, which stay hidden until Hint is pressed.
  const [hinted, setHinted] = useState<PathCheck>();
  const hint = check && check === hinted ? check.bestNext : [];

  return (
    <div className="board-view">
      <p className="intro">
        <b>Exact answers to a chess knight’s problems:</b> how far it can reach, its shortest path
        past traps and what it can dial, each kept as a record that can be replayed.
      </p>
      <section className="card stack question" aria-label="Answer">
        <div className="stack headline">
          <Segments
            label="Show"
            options={MODES}
            value={mode}
            onChange={(next) => update({ mode: next })}
          />
          <div className="answer-box">
            {capture ? (
              <p role="alert" className="notice bad">
                Taking the piece on {squareName(scene.board, capture)} changes what is attacked. Ask
                one leg at a time.
              </p>
            ) : (
              <BoardAnswer answers={answers} />
            )}
          </div>
        </div>
        <div className="stack controls">
          {mode === 'count' && <CountControls index={index} answers={answers} update={update} />}
          {mode === 'practice' && (
            <PracticeControls
              state={asked}
              check={check}
              isLoading={main.loading}
              hint={hint}
              onHint={() => setHinted(check)}
              update={update}
            />
          )}
          {(mode === 'route' || mode === 'practice') && (
            <RouteControls
              state={asked}
              bestOrder={main.current?.data.shortestRoute?.stops}
              update={update}
            />
          )}
          {path && path.moves > 0 && (
            <PathControls
              path={path}
              isStale={isPathStale}
              pathSlice={pathSlice}
              playback={playback}
            />
          )}
          <RequestStatus request={sliceRequest} activity="Loading this stretch of the path" />
          {mode === 'distances' && overlay && (
            <FlagDistance scene={scene} distances={isMapStale ? undefined : overlay.distances} />
          )}
          {mode === 'reach' && (
            <ReachControls
              maxMoves={shown.maxMoves}
              farthestDistance={overlay?.farthest}
              shading={main.current && secondary}
              isShaded={hasDistanceMap(scene.board)}
              onSlide={previewMaxMoves}
              onCommit={(maxMoves) => {
                previewMaxMoves(undefined);
                update({ maxMoves });
              }}
            />
          )}
          {overlay && <DistanceLegend overlay={overlay} isStale={isMapStale} />}
        </div>
      </section>
      <Stage
        asked={asked.scene}
        shown={shown}
        editor={editor}
        overlay={overlay}
        isMapStale={isMapStale}
        path={playedPath ?? pathToFlag ?? pathSlice}
        isPathStale={pathToFlag ? isMapStale : isPathStale}
        pieceSquare={game?.at ?? (playback.phase === 'idle' ? undefined : pieceSquare)}
        game={game}
        hint={hint}
        onJump={(to) => (to === 'end' ? playback.toEnd() : playback.toStart())}
      />
      <section className="card stack setup" aria-label="Setup">
        <PieceControls
          piece={asked.piece}
          onChange={(piece) => update((state) => withPiece(state, piece))}
        />
        <SceneControls state={asked} onEdit={editor.commit} />
        {main.question && <OperationPanel {...main.question} />}
        {mode === 'count' && secondary.question && (
          <OperationPanel title="GraphQL of the list" {...secondary.question} />
        )}
      </section>
    </div>
  );
}
