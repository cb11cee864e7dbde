import { useEffect, useEffectEvent, useState } from 'react';
import { useMedia } from '../ui/use-media';
import { isHuge, isSameBoard } from './model/board';
import { isSame } from './model/square';
import type { Path } from './use-shown-path';

const WHOLE_TRIP_MS = 7000;
const SLOWEST_HOP_MS = 420;
const FASTEST_HOP_MS = 30;

export interface Playback extends Progress {
  readonly path: Path | undefined;
  readonly toggle: () => void;
  readonly seek: (move: number) => void;
  readonly toStart: () => void;
  /** Goes to the end of the path, and to the end of the next one if that is still loading. */
  readonly toEnd: () => void;
  /** Advances Play by one move. */
  readonly hop: () => void;
}

interface Progress {
  readonly move: number;
  /** While the phase is idle, no piece is drawn on the path. */
  readonly phase: 'idle' | 'playing' | 'paused';
}

type State = Progress & Pick<Playback, 'path'> & { readonly awaitsEnd?: boolean };

const IDLE: Progress = { move: 0, phase: 'idle' };

/** Animates the piece along each new path once. On a huge board, it waits for Play. */
export function usePlayback(path: Path | undefined, isLoading: boolean): Playback {
  const reduceMotion = useMedia('(prefers-reduced-motion: reduce)');
  const [stored, setState] = useState<State>({ path, ...IDLE });
  const state = stored.path === path ? stored : { path, ...progressOn(path, stored, reduceMotion) };
  // The progress is kept while there is no path, as after a failure.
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
    seek: (to) => go({ move: Math.min(Math.max(to, 0), moves), phase: 'paused' }),
    toStart: () => go(IDLE),
    toEnd: () => setState({ path, move: moves, phase: 'paused', awaitsEnd: isLoading }),
    hop: () => {
      if (move < moves) go({ move: move + 1, phase });
      // On a huge board the view has followed the piece to the end, so the piece stays there.
      else go(path && isHuge(path.board) ? { move, phase: 'paused' } : IDLE);
    },
  };
}

/** Runs the timer for Play, which waits while the piece's square is not loaded. */
export function useHops({ path, move, phase, hop }: Playback, isReady: boolean): void {
  const onTime = useEffectEvent(hop);
  useEffect(() => {
    if (!path || phase !== 'playing' || !isReady) return undefined;
    const fitting = Math.min(Math.max(WHOLE_TRIP_MS / path.moves, FASTEST_HOP_MS), SLOWEST_HOP_MS);
    const timer = setTimeout(() => onTime(), isHuge(path.board) ? SLOWEST_HOP_MS : fitting);
    return () => clearTimeout(timer);
  }, [path, move, phase, isReady]);
}

/** On a huge board, progress is kept from the nearer end, so an edit keeps the path in view. */
function progressOn(path: Path | undefined, before: State, reduceMotion: boolean): Progress {
  if (path === undefined || path.moves === 0) return IDLE;
  if (!isHuge(path.board)) return reduceMotion ? IDLE : { move: 0, phase: 'playing' };
  if (before.awaitsEnd) return { move: path.moves, phase: 'paused' };
  if (before.phase === 'idle' || !before.path || !startAlike(before.path, path)) return IDLE;
  const left = before.path.moves - before.move;
  const move = left < before.move ? path.moves - left : before.move;
  return { move: Math.min(Math.max(move, 0), path.moves), phase: 'paused' };
}

function startAlike(a: Path, b: Path): boolean {
  const [first, second] = [a.squares[0], b.squares[0]];
  return isSameBoard(a.board, b.board) && !!first && !!second && isSame(first, second);
}
