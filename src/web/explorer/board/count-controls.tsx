import type { ReactElement } from 'react';
import { problemOf } from '../api/problem';
import type { Update } from '../shell/use-view-state';
import { CopyButton } from '../ui/copy-button';
import { RequestStatus } from '../ui/request-status';
import { MOST_DIGITS_SHOWN } from './long-count';
import type { BoardState } from './model/link';
import { goToPath, nearestPath } from './model/listing';
import { isSameScene, type Scene } from './model/scene';
import { PathStepper, type Step } from './path-stepper';
import type { Answers } from './use-questions';

const LONG_COUNT = 10n ** BigInt(MOST_DIGITS_SHOWN);

interface Props {
  /** The scene whose paths `answers` counts. */
  readonly scene: Scene;
  readonly index: bigint;
  readonly answers: Answers;
  readonly update: Update<BoardState>;
}

export function CountControls({ scene, index, answers, update }: Props): ReactElement | null {
  const { total, main, drawing } = answers;
  if (total === 0n || main.error) return null;
  const problem = drawing?.error && problemOf(drawing.error);

  const step = (to: Step): void =>
    update((current) => {
      // An end that was still being typed may have just made another scene, with another total.
      if (total === undefined || !isSameScene(current.scene, scene)) return {};
      const from = nearestPath(current.listing.index, total);
      return { listing: goToPath(current.listing, nearestPath(to(from, total), total)) };
    });
  // Any number will do while the paths are being counted: the nearest path is shown.
  const pick = (typed: bigint): void =>
    update(({ listing }) => ({
      listing: goToPath(listing, total === undefined ? typed : nearestPath(typed, total)),
    }));
  return (
    <>
      {total !== undefined && total >= LONG_COUNT && (
        <div className="row">
          <CopyButton label="Copy count" text={() => String(total)} />
        </div>
      )}
      {problem?.code === 'LIMIT_EXCEEDED' ? (
        <p className="hint">These paths can be counted, but not listed. {problem.message}</p>
      ) : (
        <>
          <PathStepper index={index} total={total} onStep={step} onPick={pick} />
          {drawing && <RequestStatus request={drawing} activity="Listing the paths" />}
        </>
      )}
    </>
  );
}
