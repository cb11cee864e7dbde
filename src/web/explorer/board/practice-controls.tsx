import type { ReactElement } from 'react';
import type { Update } from '../shell/use-view-state';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { squareInWords } from './model/board';
import type { Square } from './model/square';
import type { BoardState } from './model/state';
import type { PathCheck } from './use-questions';

interface Props {
  readonly state: BoardState;
  readonly check: PathCheck | undefined;
  readonly isLoading: boolean;
  readonly hint: readonly Square[];
  readonly onHint: () => void;
  readonly update: Update<BoardState>;
}

export function PracticeControls(props: Props): ReactElement {
  const { state, check, isLoading, hint, onHint, update } = props;
  const disabledReason = state.played.length === 0 && 'You have not moved yet.';
  const verdict = check && verdictOf(check);
  return (
    <>
      <div className="row">
        <Button
          waiting={isLoading}
          disabled={!check?.bestNext.length && 'No move brings the finish nearer.'}
          onClick={onHint}
        >
          Hint
        </Button>
        <Button
          disabled={disabledReason}
          onClick={() => update(({ played }) => ({ played: played.slice(0, -1) }))}
        >
          Take back
        </Button>
        <Button disabled={disabledReason} onClick={() => update({ played: [] })}>
          Start again
        </Button>
      </div>
      <div aria-live="polite" className="stack verdict">
        {verdict && <p className={`notice ${verdict.tone}`}>{verdict.text}</p>}
        {hint.length > 0 && (
          <p>
            Try <b>{hint.map((to) => squareInWords(state.scene.board, to)).join(' or ')}</b>.
          </p>
        )}
      </div>
    </>
  );
}

function verdictOf(check: PathCheck): { tone: string; text: string } | undefined {
  const { firstIllegalMove, firstWastedMove, fewestMoves, movesLeft } = check;
  if (firstIllegalMove !== null) {
    return { tone: 'bad', text: 'Move to a square with a dot: the piece can land on no other.' };
  }
  if (firstWastedMove !== null) {
    const wasted = `Move ${firstWastedMove} brought the finish no nearer.`;
    return { tone: '', text: `${wasted} The shortest way takes ${plural(fewestMoves, 'move')}.` };
  }
  if (movesLeft === 0) return { tone: 'good', text: 'No path is shorter.' };
  return movesLeft < fewestMoves
    ? { tone: 'good', text: 'You are on a shortest path.' }
    : undefined;
}
