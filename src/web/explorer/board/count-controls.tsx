import type { ReactElement } from 'react';
import { codeOf } from '../api/error';
import type { Update } from '../shell/use-view-state';
import { CopyButton } from '../ui/copy-button';
import { Field } from '../ui/field';
import { formatInteger } from '../ui/format';
import { Pager } from '../ui/pager';
import { RequestStatus } from '../ui/request-status';
import { goToPath, clampPathIndex, parsePathNumber } from './model/path-selection';
import type { BoardState } from './model/state';
import type { Answers } from './use-questions';

interface Props {
  readonly index: bigint;
  readonly answers: Answers;
  readonly update: Update<BoardState>;
}

export function CountControls({ index, answers, update }: Props): ReactElement | null {
  const { total, main, secondary } = answers;
  if (total === 0n || main.error || main.isUnasked) return null;

  const pick = (wanted: bigint): void =>
    update(({ selection }) => ({
      selection: goToPath(selection, total === undefined ? wanted : clampPathIndex(wanted, total)),
    }));
  return (
    <>
      <div className="row">
        <CopyButton
          label="Copy count"
          text={total === undefined ? undefined : () => String(total)}
        />
      </div>
      {secondary.error && codeOf(secondary.error) === 'LIMIT_EXCEEDED' ? (
        <p className="hint">
          These paths can be counted, but not listed. {secondary.error.message}
        </p>
      ) : (
        <>
          <Pager
            item="path"
            page={{ offset: String(index), limit: 1 }}
            usualLimit={1}
            total={total}
            onPage={({ offset = '0' }) => pick(BigInt(offset))}
          >
            <Field
              label="Path number"
              inputMode="numeric"
              value={formatInteger(index + 1n)}
              parse={parsePathNumber}
              expected="A whole number, from 1."
              onCommit={pick}
            />
          </Pager>
          <RequestStatus request={secondary} activity="Listing the paths" />
        </>
      )}
    </>
  );
}
