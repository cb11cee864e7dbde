import { useEffect, useState } from 'react';
import { useMedia } from '../ui/use-media';

const WHOLE_TRIP_MS = 7000;
const SLOWEST_HOP_MS = 420;
const FASTEST_HOP_MS = 30;

export interface Playback {
  readonly move: number;
  /** Idle, the knight is not out on the path at all. */
  readonly phase: 'idle' | 'playing' | 'paused';
  readonly toggle: () => void;
  readonly seek: (move: number) => void;
}

type State = Pick<Playback, 'move' | 'phase'> & { readonly pathId: string | undefined };

/** Walks the knight along each new path once. In a window it waits to be asked, and walks slowly. */
export function usePlayback(
  pathId: string | undefined,
  moves: number,
  isWindow: boolean,
): Playback {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const [state, setState] = useState<State>({ pathId, move: 0, phase: 'idle' });
  if (state.pathId !== pathId) {
    setState({
      pathId,
      move: 0,
      phase: moves > 0 && !isWindow && !prefersStill ? 'playing' : 'idle',
    });
  }
  const hopMs = isWindow
    ? SLOWEST_HOP_MS
    : Math.min(Math.max(WHOLE_TRIP_MS / moves, FASTEST_HOP_MS), SLOWEST_HOP_MS);

  useEffect(() => {
    if (state.phase !== 'playing') return undefined;
    const next: State =
      state.move < moves
        ? { ...state, move: state.move + 1 }
        : { ...state, move: 0, phase: 'idle' };
    const timer = setTimeout(() => setState(next), hopMs);
    return () => clearTimeout(timer);
  }, [state, moves, hopMs]);

  const { move, phase } = state;
  return {
    move,
    phase,
    toggle: () =>
      setState(
        phase === 'playing'
          ? { pathId, move, phase: 'paused' }
          : { pathId, move: move < moves ? move : 0, phase: 'playing' },
      ),
    seek: (to) => setState({ pathId, move: to, phase: 'paused' }),
  };
}
