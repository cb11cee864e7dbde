import { skipToken, useQuery } from '@apollo/client/react';
import type { ReactElement } from 'react';
import { UNCACHED } from '../api/client';
import { DialerNumbersDocument } from './generated';
import { latest } from '../api/latest';
import { grouped, shortened } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { ProblemNotice } from '../ui/problem-notice';
import type { DialerState } from './link';

const PAGE = 40n;
const LONGEST_LISTED = 1000;

interface Props {
  readonly state: DialerState;
  readonly onPage: (offset: string) => void;
  readonly onTrace: (number: string | null) => void;
}

export function Numbers({ state, onPage, onTrace }: Props): ReactElement {
  const { length, startDigit, endDigit } = state;
  const offset = BigInt(state.offset ?? 0);
  const variables = { length, startDigit, endDigit, offset: String(offset), limit: Number(PAGE) };
  const isListed = length >= 1 && length <= LONGEST_LISTED;
  const request = useQuery(
    DialerNumbersDocument,
    isListed ? { ...UNCACHED, variables } : skipToken,
  );
  const page = isListed ? latest(request)?.dialerNumbers : null;
  const total = BigInt(page?.total ?? 0);
  const last = total === 0n ? 0n : ((total - 1n) / PAGE) * PAGE;
  const jumps = {
    First: 0n,
    Previous: offset > PAGE ? offset - PAGE : 0n,
    Next: offset + PAGE < total ? offset + PAGE : offset,
    Last: last,
  };

  return (
    <section className="card stack" aria-label="Numbers" aria-busy={request.loading}>
      <div className="spread">
        <h2>The numbers</h2>
        <div className="row">
          {Object.entries(jumps).map(([name, to]) => (
            <button key={name} disabled={!page || to === offset} onClick={() => onPage(String(to))}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {isListed ? (
        <ProblemNotice error={request.error} retry={request.refetch} />
      ) : (
        <p className="hint">Numbers are listed for lengths from 1 to {grouped(LONGEST_LISTED)}.</p>
      )}
      {page && (
        <>
          <ul className="numbers" onPointerLeave={() => onTrace(null)} onBlur={() => onTrace(null)}>
            {page.numbers.map((number) => (
              <li key={number}>
                <button onPointerEnter={() => onTrace(number)} onFocus={() => onTrace(number)}>
                  {number}
                </button>
              </li>
            ))}
          </ul>
          <p className="hint">
            {page.numbers.length === 0
              ? 'There are none here.'
              : `${shortened(String(offset + 1n))} to ${shortened(String(offset + BigInt(page.numbers.length)))} of ${shortened(page.total)}. Point at one to trace it on the keypad.`}
          </p>
          <OperationPanel document={DialerNumbersDocument} variables={variables} />
        </>
      )}
    </section>
  );
}
