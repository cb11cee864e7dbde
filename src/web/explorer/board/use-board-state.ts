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

export interface BoardEditor {
  /** Applies any text that is still being typed in a field, and returns the resulting scene. */
  readonly commitAndReadScene: () => Scene;
  /** Shows a scene without asking the server about it. Passing undefined ends the preview. */
  readonly preview: (scene: Scene | undefined) => void;
  /** Applies an edit and writes it to the link, which asks the server about the new scene. */
  readonly commit: (edit: Edit) => void;
  /** Makes a move in Practice. In Route, or with the Stop tool, it adds or removes a stop. */
  readonly pick: (square: Square, tool: Tool) => void;
}

interface BoardControl {
  /** This is the state that the link holds, and that the server is asked about. */
  readonly asked: BoardState;
  /** This is `asked` plus any drag in progress, which sends nothing until it ends. */
  readonly shown: BoardState;
  readonly update: Update<BoardState>;
  readonly editor: BoardEditor;
  readonly previewMaxMoves: (maxMoves: number | undefined) => void;
}

export function useBoardState(): BoardControl {
  const [asked, update] = useViewState<BoardState>('board', parseBoardLink, boardLink);
  const [scene = asked.scene, preview] = useState<Scene>();
  const [maxMoves = asked.maxMoves, previewMaxMoves] = useState<number>();

  const commitAndReadScene = (): Scene => {
    commitTypedText();
    return parseBoardLink(searchOf('board')).scene;
  };
  const commit = (change: Edit): void => {
    preview(undefined);
    const before = commitAndReadScene();
    const after = change(before);
    // An edit that changes nothing must not add an entry to the browser's history.
    if (!isSameScene(before, after)) update((state) => withScene(state, after));
  };
  const pick = (square: Square, tool: Tool): void => {
    if (!contains(commitAndReadScene().board, square)) return;
    if (asked.mode === 'route' || tool === 'stop') update((state) => toggleStop(state, square));
    else if (asked.mode === 'practice') update((state) => playMove(state, square));
  };
  return {
    asked,
    shown: { ...asked, scene, maxMoves },
    update,
    editor: { commitAndReadScene, preview, commit, pick },
    previewMaxMoves,
  };
}
