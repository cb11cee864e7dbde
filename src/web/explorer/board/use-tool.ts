import { useState } from 'react';
import { useMedia } from '../ui/use-media';
import type { Mode } from './model/state';

/** A tool is what pressing the board does. 'stop' toggles a stop, and 'move' plays in Practice. */
export type Tool = 'stop' | 'move' | 'paint' | 'erase' | 'pan';

/** Tap, the default on a touch screen, uses the mode's tool but lets a swipe scroll the page. */
type Choice = Tool | 'tap';

const MODE_TOOLS: Partial<Record<Mode, Tool>> = { route: 'stop', practice: 'move' };

export interface Toolbox {
  readonly choices: Choice[];
  readonly choice: Choice;
  readonly choose: (choice: Choice) => void;
  readonly tool: Tool;
  readonly swipeScrolls: boolean;
}

export function useTool(mode: Mode): Toolbox {
  const modeTool = MODE_TOOLS[mode];
  const defaultTool = modeTool ?? 'paint';
  const defaultChoice = useMedia('(pointer: coarse)') ? 'tap' : defaultTool;
  const [{ forModeTool, picked }, setPicked] = useState<{ forModeTool?: Tool; picked?: Tool }>({
    forModeTool: modeTool,
  });
  // The user's pick is forgotten on changing to a mode with another default tool.
  if (forModeTool !== modeTool) setPicked({ forModeTool: modeTool });
  const secondChoice = modeTool === 'move' ? 'stop' : defaultChoice;
  return {
    choices: [...new Set<Choice>([defaultChoice, secondChoice, 'paint', 'erase', 'pan'])],
    choice: picked ?? defaultChoice,
    choose: (next) =>
      setPicked({ forModeTool: modeTool, picked: next === 'tap' ? undefined : next }),
    tool: picked ?? defaultTool,
    swipeScrolls: picked === undefined,
  };
}
