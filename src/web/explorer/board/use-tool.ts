import { useState } from 'react';
import { useMedia } from '../ui/use-media';
import type { Mode } from './model/state';

export type Tool = 'stop' | 'move' | 'paint' | 'erase' | 'pan';

/** A touch screen opens with Tap, which uses the mode's first tool and lets a swipe scroll. */
type Choice = Tool | 'tap';

const OWN_TOOLS: Partial<Record<Mode, Tool>> = { route: 'stop', practice: 'move' };

export interface Toolbox {
  readonly choices: Choice[];
  readonly choice: Choice;
  readonly choose: (choice: Choice) => void;
  readonly tool: Tool;
  readonly swipeScrolls: boolean;
}

export function useTool(mode: Mode): Toolbox {
  const own = OWN_TOOLS[mode];
  const usual = own ?? 'paint';
  const first = useMedia('(pointer: coarse)') ? 'tap' : usual;
  const [{ over, picked }, setPicked] = useState<{ over?: Tool; picked?: Tool }>({ over: own });
  if (over !== own) setPicked({ over: own });
  return {
    choices: [
      ...new Set<Choice>([first, own === 'move' ? 'stop' : first, 'paint', 'erase', 'pan']),
    ],
    choice: picked ?? first,
    choose: (next) => setPicked({ over: own, picked: next === 'tap' ? undefined : next }),
    tool: picked ?? usual,
    swipeScrolls: picked === undefined,
  };
}
