import { useEffect, useEffectEvent, useState } from 'react';
import { useMedia } from '../ui/use-media';
import { clamp, isShownInPart, isSameBoard } from './model/board';
import { isSameSquare } from './model/square';
import type { Path } from './use-shown-path';

/** Playing a path takes this long, unless each move would then be too slow or too fast. */
const WHOLE_TRIP_MS = 7000;
const SLOWEST_HOP_MS = 420;
const FASTEST_HOP_MS = 30;

export interface Playback extends Progress {
  readonly path: Path | undefined;
  readonly toggle: () => void;
  readonly seek: (move: number) => void;
  readonly toStart: () => void;
  /** Goes to the end of the path. If a new path is loading, it will open at its end too. */
  readonly toEnd: () => void;
  readonly hop: () => void;
}

interface Progress {
  readonly move: number;
  /** While the phase is idle, no piece is drawn on the path. */
  readonly phase: 'idle' | 'playing' | 'paused';
}

type State = Progress & Pick<Playback, 'path'> & { readonly opensAtEnd?: boolean };

const IDLE: Progress = { move: 0, phase: 'idle' };

/** Animates the piece along each new path once. On a large board, it waits for Play. */
export function usePlayback(path: Path | undefined, isLoading: boolean): Playback {
  const reduceMotion = useMedia('(prefers-reduced-motion: reduce)');
  const [stored, setState] = useState<State>({ path, ...IDLE });
  const state =
    stored.path === path ? stored : { path, ...progressOnNewPath(path, stored, reduceMotion) };
  // The stored progress is left alone while there is no path, as after a failed request.
  if (path && state !== stored) setState(state);

  const { move, phase } = state;
  const moves = path?.moves ?? 0;
  const go = (progress: Progress): void => setState({ path, ...progress });
  return {
    ...state,
    toggle: () =>
      go(
        phase === 'playing'
          ? { move, phase: 'paused' }
          : { move: move < moves ? move : 0, phase: 'playing' },
      ),
    seek: (to) => go({ move: clamp(to, 0, moves), phase: 'paused' }),
    toStart: () => go(IDLE),
    toEnd: () => setState({ path, move: moves, phase: 'paused', opensAtEnd: isLoading }),
    hop: () => {
      if (move < moves) go({ move: move + 1, phase });
      // On a large board the view has followed the piece to the end, so the piece stays there.
      else go(path && isShownInPart(path.board) ? { move, phase: 'paused' } : IDLE);
    },
  };
}

/** `isReady` is false until the piece's square is loaded. */
export function usePlaybackTimer({ path, move, phase, hop }: Playback, isReady: boolean): void {
  const onTime = useEffectEvent(hop);
  useEffect(() => {
    if (!path || phase !== 'playing' || !isReady) return undefined;
    const hopMs = clamp(WHOLE_TRIP_MS / path.moves, FASTEST_HOP_MS, SLOWEST_HOP_MS);
    const timer = setTimeout(() => onTime(), isShownInPart(path.board) ? SLOWEST_HOP_MS : hopMs);
    return () => clearTimeout(timer);
  }, [path, move, phase, isReady]);
}

/**
 * On a large board the piece stays as many moves from the nearer end as it was before, so that the
 * path is still in view after an edit.
 */
function progressOnNewPath(path: Path | undefined, before: State, reduceMotion: boolean): Progress {
  if (path === undefined || path.moves === 0) return IDLE;
  if (!isShownInPart(path.board)) return reduceMotion ? IDLE : { move: 0, phase: 'playing' };
  if (before.opensAtEnd) return { move: path.moves, phase: 'paused' };
  if (before.phase === 'idle' || !before.path || !haveSameStart(before.path, path)) return IDLE;
  const movesLeft = before.path.moves - before.move;
  const move = movesLeft < before.move ? path.moves - movesLeft : before.move;
  return { move: clamp(move, 0, path.moves), phase: 'paused' };
}

function haveSameStart(a: Path, b: Path): boolean {
  const [first, second] = [a.squares[0], b.squares[0]];
  return isSameBoard(a.board, b.board) && !!first && !!second && isSameSquare(first, second);
}
