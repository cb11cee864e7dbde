import { type ReactElement, useMemo, useState } from 'react';
import { useViewState } from '../shell/use-view-state';
import { OperationPanel } from '../ui/operation-panel';
import { ProblemNotice } from '../ui/problem-notice';
import { Segments } from '../ui/segments';
import { BoardAnswer } from './board-answer';
import { Legend } from './legend';
import { boardName, wholeSize } from './model/board';
import { descend } from './model/descend';
import { boardLink, type BoardState, MODES, parseBoardLink } from './model/link';
import { PathControls } from './path-controls';
import { ReachControls } from './reach-controls';
import { SceneControls } from './scene-controls';
import { Stage } from './stage';
import { usePathWindow } from './use-path-window';
import { usePlayback } from './use-playback';
import { useQuestions } from './use-questions';

export function BoardView(): ReactElement {
  // The link holds what was asked. A draft is a gesture under way, which asks nothing.
  const [asked, update] = useViewState<ReturnType<typeof parseBoardLink>>(
    'board',
    parseBoardLink,
    boardLink,
  );
  const [draft, setDraft] = useState<{ of: BoardState; change: Partial<BoardState> } | null>(null);
  const shown = draft?.of === asked ? { ...asked, ...draft.change } : asked;
  const { scene, mode, maxMoves } = shown;
  const preview = (change: Partial<BoardState>): void => setDraft({ of: asked, change });
  const commit = (change: Partial<BoardState>): void => {
    setDraft(null);
    update(change);
  };

  const answers = useQuestions(asked);
  const { shortestPath, distanceMap, request } = answers;
  const moves = shortestPath?.moves ?? -1;
  const playback = usePlayback(shortestPath?.computationId, moves, !wholeSize(scene.board));
  const { stretch, error: pageError } = usePathWindow(shortestPath, playback.move);
  const heat = useMemo(() => {
    if (!distanceMap) return undefined;
    const farthest = distanceMap.layers.length - 1;
    return {
      distances: distanceMap.distances,
      farthest,
      upTo: mode === 'reach' ? maxMoves : farthest,
    };
  }, [distanceMap, mode, maxMoves]);
  const path = useMemo(
    () =>
      heat && mode === 'distances'
        ? { offset: 0, squares: descend(heat.distances, scene.end) }
        : stretch,
    [heat, mode, scene.end, stretch],
  );
  const followsDrag = mode === 'distances' && scene.end !== asked.scene.end;
  const isPathStale = request.loading || (scene !== asked.scene && !followsDrag);

  return (
    <div className="board-view">
      <section className="card stack question" aria-label="Answer">
        <Segments
          label="Show"
          options={MODES}
          value={mode}
          onChange={(next) => commit({ mode: next })}
        />
        {asked.lostTraps && (
          <p role="alert" className="notice bad">
            The traps in this link are damaged, so the board has none.
          </p>
        )}
        <BoardAnswer state={shown} askedMoves={asked.maxMoves} answers={answers} />
        {moves > 0 && (
          <PathControls board={scene.board} moves={moves} stretch={stretch} playback={playback} />
        )}
        <ProblemNotice error={pageError} />
        {mode === 'reach' && (
          <ReachControls
            maxMoves={maxMoves}
            farthest={heat?.farthest}
            onSlide={(next) => preview({ maxMoves: next })}
            onCommit={(next) => {
              if (shown !== asked || next !== maxMoves) commit({ maxMoves: next });
            }}
          />
        )}
        {distanceMap && heat && <Legend layers={distanceMap.layers} upTo={heat.upTo} />}
      </section>
      <Stage
        key={boardName(scene.board)}
        asked={asked.scene}
        shown={scene}
        editor={{
          preview: (next) => preview(next ? { scene: next } : {}),
          commit: (next) => commit({ scene: next }),
        }}
        heat={heat}
        path={path}
        isPathStale={isPathStale}
        traveller={
          playback.phase !== 'idle' && !isPathStale
            ? stretch?.squares[playback.move - stretch.offset]
            : undefined
        }
      />
      <section className="card stack setup" aria-label="Setup">
        <SceneControls scene={asked.scene} onChange={(next) => commit({ scene: next })} />
        <OperationPanel {...answers.operation} />
      </section>
    </div>
  );
}
