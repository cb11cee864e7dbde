import { type ReactElement, useMemo, useState } from 'react';
import { OperationPanel } from '../ui/operation-panel';
import { RequestStatus } from '../ui/request-status';
import { Segments } from '../ui/segments';
import { BoardAnswer } from './board-answer';
import { CountControls } from './count-controls';
import { FlagDistance } from './flag-distance';
import { Legend } from './legend';
import { hasDistanceMap, squareName } from './model/board';
import { descend } from './model/descend';
import { nearestPath } from './model/listing';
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
import { useHeat } from './use-heat';
import { usePathWindow } from './use-path-window';
import { useHops, usePlayback } from './use-playback';
import { useQuestions, type Verdict } from './use-questions';
import { useShownPath } from './use-shown-path';

export function BoardView(): ReactElement {
  const { asked, shown, update, editor, previewMaxMoves } = useBoardState();
  const { scene, mode, listing } = shown;
  const answers = useQuestions(asked);
  const { main, drawing, total } = answers;
  const map = mode === 'distances' ? main : drawing;
  const capture = captureOnRoute(asked);

  const index = total && !listing.page ? nearestPath(listing.index, total) : listing.index;
  const { path, isStale } = useShownPath(answers, index, scene.board);
  const isPathStale = isStale || !isSameScene(scene, asked.scene);
  const playback = usePlayback(path, isStale);
  const { stretch, request: stretchRequest } = usePathWindow(path, playback.move);
  const traveller = isPathStale ? undefined : stretch?.squares[playback.move - stretch.offset];
  useHops(playback, traveller !== undefined);

  // A distance map holds wherever the flag is dragged to.
  const heat = useHeat(map, shown);
  const isHeatStale = map.loading || !isSameScene({ ...scene, end: asked.scene.end }, asked.scene);
  const descent = useMemo(
    () =>
      heat && mode === 'distances'
        ? { offset: 0, squares: descend(heat.distances, scene.end, heat.piece) }
        : undefined,
    [heat, mode, scene.end],
  );

  const game = useMemo(() => (asked.mode === 'practice' ? gameOf(asked) : undefined), [asked]);
  const played = useMemo(() => game && { offset: 0, squares: game.squares }, [game]);
  const verdict = main.current?.data.checkPath ?? undefined;
  // A hint comes with every verdict, and is shown for the one move that it was wanted for.
  const [hinted, setHinted] = useState<Verdict>();
  const hint = verdict && verdict === hinted ? verdict.bestNext : [];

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
              verdict={verdict}
              isLoading={main.loading}
              hint={hint}
              onHint={() => setHinted(verdict)}
              update={update}
            />
          )}
          {(mode === 'route' || mode === 'practice') && (
            <RouteControls
              state={asked}
              visits={main.current?.data.shortestRoute?.stops}
              update={update}
            />
          )}
          {path && path.moves > 0 && (
            <PathControls path={path} isStale={isPathStale} stretch={stretch} playback={playback} />
          )}
          <RequestStatus request={stretchRequest} activity="Loading this stretch of the path" />
          {mode === 'distances' && heat && (
            <FlagDistance scene={scene} distances={isHeatStale ? undefined : heat.distances} />
          )}
          {mode === 'reach' && (
            <ReachControls
              maxMoves={shown.maxMoves}
              farthest={heat?.farthest}
              shading={main.current && drawing}
              isShaded={hasDistanceMap(scene.board)}
              onSlide={previewMaxMoves}
              onCommit={(maxMoves) => {
                previewMaxMoves(undefined);
                update({ maxMoves });
              }}
            />
          )}
          {heat && <Legend layers={heat.layers} upTo={heat.upTo} isStale={isHeatStale} />}
        </div>
      </section>
      <Stage
        asked={asked.scene}
        shown={shown}
        editor={editor}
        heat={heat}
        isHeatStale={isHeatStale}
        path={played ?? descent ?? stretch}
        isPathStale={descent ? isHeatStale : isPathStale}
        traveller={game?.at ?? (playback.phase === 'idle' ? undefined : traveller)}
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
        {mode === 'count' && drawing.question && (
          <OperationPanel title="GraphQL of the list" {...drawing.question} />
        )}
      </section>
    </div>
  );
}
