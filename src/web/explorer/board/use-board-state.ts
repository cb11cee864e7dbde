import { useState } from 'react';
import { searchOf } from '../shell/router';
import { type Update, useViewState } from '../shell/use-view-state';
import { commitTypedText } from '../ui/typed-text';
import { contains } from './model/board';
import { boardLink, parseBoardLink } from './model/link';
import { type Edit, isSameScene, type Scene } from './model/scene';
import { playMove } from './model/practice';
import type { Square } from './model/square';
import { type BoardState, toggleStop, withScene } from './model/state';
import type { Tool } from './use-tool';

export interface Editor {
  /** Commits any text that is half typed, and gives the scene as it is then. */
  readonly settle: () => Scene;
  /** Shows a scene without asking about it. Undefined takes it back. */
  readonly preview: (scene: Scene | undefined) => void;
  readonly commit: (edit: Edit) => void;
  /** Makes a move in Practice. In Route, or with the Stop tool, it drops or lifts a stop. */
  readonly pick: (square: Square, tool: Tool) => void;
}

interface BoardControl {
  /** What the link holds, and the server is asked. */
  readonly asked: BoardState;
  /** The same in the middle of a gesture, which asks nothing until it ends. */
  readonly shown: BoardState;
  readonly update: Update<BoardState>;
  readonly editor: Editor;
  readonly previewMaxMoves: (maxMoves: number | undefined) => void;
}

export function useBoardState(): BoardControl {
  const [asked, update] = useViewState<BoardState>('board', parseBoardLink, boardLink);
  const [scene = asked.scene, preview] = useState<Scene>();
  const [maxMoves = asked.maxMoves, previewMaxMoves] = useState<number>();

  const settle = (): Scene => {
    commitTypedText();
    return parseBoardLink(searchOf('board')).scene;
  };
  const commit = (change: Edit): void => {
    preview(undefined);
    const before = settle();
    const after = change(before);
    // An edit that changes nothing leaves no step for Back to undo.
    if (!isSameScene(before, after)) update((state) => withScene(state, after));
  };
  const pick = (square: Square, tool: Tool): void => {
    if (!contains(settle().board, square)) return;
    if (asked.mode === 'route' || tool === 'stop') update((state) => toggleStop(state, square));
    else if (asked.mode === 'practice') update((state) => playMove(state, square));
  };
  return {
    asked,
    shown: { ...asked, scene, maxMoves },
    update,
    editor: { settle, preview, commit, pick },
    previewMaxMoves,
  };
}
