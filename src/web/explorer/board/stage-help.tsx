import type { ReactElement } from 'react';
import { pieceName } from './model/piece';
import { type BoardState, shownEndpoints } from './model/state';
import type { Tool, Toolbox } from './use-tool';

const TOOL_HINTS: Record<Exclude<Tool, 'move'> | 'tap', string> = {
  tap: 'tap a square to paint or erase a trap',
  stop: 'pick a square to add or remove a stop',
  paint: 'drag elsewhere to paint traps',
  erase: 'drag elsewhere to erase traps',
  pan: 'drag elsewhere to pan',
};

interface Props {
  readonly id: string;
  readonly state: BoardState;
  readonly toolbox: Toolbox;
}

export function StageHelp({ id, state, toolbox: { tool, choice } }: Props): ReactElement {
  const name = pieceName(state.piece);
  const piece = name === undefined || name === 'one_step' ? 'piece' : name;
  const isTapping = choice === 'tap' && tool === 'paint';
  const hasFlag = shownEndpoints(state).includes('end');
  const orFlag = hasFlag ? ' or the flag' : '';
  const goal = [state.route.stops.length > 0 && 'each stop', hasFlag && 'the flag']
    .filter(Boolean)
    .join(' and then ');
  return (
    <p id={id} className="hint">
      {tool === 'move'
        ? `Move the ${piece} along the dotted squares to ${goal}.`
        : `Drag the ${piece}${orFlag}; ${TOOL_HINTS[isTapping ? 'tap' : tool]}.`}{' '}
      <span className="for-touch">Two fingers zoom and pan.</span>
      <span className="for-keys">
        Keys: arrows, <kbd>S</kbd> start,{' '}
        {hasFlag && (
          <>
            <kbd>E</kbd> end,{' '}
          </>
        )}
        <kbd>Space</kbd> {tool === 'move' ? 'move' : 'trap'}
        {(state.mode === 'route' || state.mode === 'practice') && (
          <>
            , <kbd>Enter</kbd> {state.mode === 'route' || tool === 'stop' ? 'stop' : 'move'}
          </>
        )}
        .
      </span>
      {state.scene.position?.avoid && (
        <span className="swatch attacked">Attacked, and so avoided</span>
      )}
    </p>
  );
}
