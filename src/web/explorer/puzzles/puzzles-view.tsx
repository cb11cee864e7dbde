import type { ReactElement } from 'react';
import { useViewState } from '../shell/use-view-state';
import { Segments } from '../ui/segments';
import { ElementsPuzzle } from './elements/elements-puzzle';
import { parsePuzzlesLink, PUZZLES, puzzlesLink, type PuzzlesState } from './link';
import { StaircasePuzzle } from './staircase/staircase-puzzle';

export function PuzzlesView(): ReactElement {
  const [state, update] = useViewState<PuzzlesState>('puzzles', parsePuzzlesLink, puzzlesLink);
  const Puzzle = state.puzzle === 'staircase' ? StaircasePuzzle : ElementsPuzzle;
  return (
    <div className="puzzles-view stack">
      <Segments
        label="Puzzle"
        options={PUZZLES}
        value={state.puzzle}
        onChange={(puzzle) => update({ puzzle })}
      />

      <Puzzle state={state} update={update} />
    </div>
  );
}
