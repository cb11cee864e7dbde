import type { PointerEvent, ReactElement } from 'react';
import { MAX_LISTED_LENGTH } from '../api/limits';
import type { QuestionState } from '../api/use-question';
import { SolveTime } from '../ui/answer';
import { formatInteger } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { describePage, Pager } from '../ui/pager';
import type { PageParams } from '../ui/paging';
import { RequestStatus } from '../ui/request-status';
import type { DialerNumbersQuery } from './generated';
import { Keypad } from './keypad';
import { describeQuestion, NUMBERS_PER_PAGE, type NumbersInput } from './questions';

/** The traced number is the one whose moves are lit on the keypad. */
interface Tracing {
  readonly traced: string | undefined;
  readonly onTrace: (number: string | undefined) => void;
}

interface Props extends Tracing {
  readonly request: QuestionState<DialerNumbersQuery, NumbersInput>;
  readonly onPage: (params: PageParams) => void;
}

export function Numbers({ request, onPage, ...trace }: Props): ReactElement {
  const { question, shown, current } = request;
  const page = shown?.data.dialerNumbers;
  const result = current?.data.dialerNumbers;
  return (
    <section className="card stack" aria-label="Numbers" aria-busy={request.loading}>
      <div className="spread">
        <h2>The numbers</h2>
        {question && (
          <Pager
            page={question.input}
            usualLimit={NUMBERS_PER_PAGE}
            total={result?.total}
            onPage={onPage}
          />
        )}
      </div>
      {shown && page && (
        <div className="stack dims">
          {page.numbers.length > 0 && <NumberList numbers={page.numbers} {...trace} />}
          <p className="hint">
            {describePage(shown.input, page.numbers.length, page.total)}
            {page.total === '1' ? ' number ' : page.total === '0' ? ' ' : ' numbers '}
            {describeQuestion(shown.input)}.
            {page.numbers.length > 0 && ' Pick one to trace it on the keypad.'}
          </p>
        </div>
      )}
      <RequestStatus request={request} activity="Listing the numbers" />
      {result && <SolveTime record={result} />}
      {question ? (
        <OperationPanel {...question} />
      ) : (
        <p className="hint">
          Numbers are listed for lengths from 1 to {formatInteger(MAX_LISTED_LENGTH)}.
        </p>
      )}
    </section>
  );
}

function NumberList({ numbers, traced, onTrace }: Tracing & { numbers: string[] }): ReactElement {
  // Only a mouse traces by hovering. A finger would "enter" as it scrolls, and "leave" as it lifts.
  const traceOnHover = (number?: string) => (event: PointerEvent) => {
    if (event.pointerType === 'mouse') onTrace(number);
  };
  return (
    <div className="number-list">
      <ul className="numbers" onPointerLeave={traceOnHover()} onBlur={() => onTrace(undefined)}>
        {numbers.map((number) => (
          <li key={number}>
            <button
              aria-current={number === traced}
              onPointerEnter={traceOnHover(number)}
              onFocus={() => onTrace(number)}
              onClick={() => onTrace(number)}
            >
              {number}
            </button>
          </li>
        ))}
      </ul>
      {/* On a narrow screen the keypad itself has scrolled away, so a small copy stands here. */}
      <div className="small-keypad" inert aria-hidden>
        <Keypad traced={traced} />
      </div>
    </div>
  );
}
