import type { ReactElement } from 'react';
import type { QuestionState } from '../api/use-question';
import { Answer, type Recorded } from './answer';
import { CopyButton } from './copy-button';
import { formatInteger, MAX_DIGITS, formatLongNumber } from './format';

interface Props<Data, Input> {
  readonly request: QuestionState<Data, Input>;
  readonly resultOf: (data: Data) => (Recorded & { readonly count: string }) | null;
  readonly noun: string;
  /** Returns the words after the noun, such as "of 7 digits". */
  readonly describe: (input: Input) => string;
}

/** Shows a count, which may have millions of digits. It is shortened on screen but copied whole. */
export function CountCard<Data, Input>({
  request,
  resultOf,
  noun,
  describe,
}: Props<Data, Input>): ReactElement {
  const { shown, current } = request;
  const record = shown && resultOf(shown.data);
  const count = current && resultOf(current.data)?.count;
  const counted = record?.count === '1' ? noun : `${noun}s`;
  const answer =
    shown && record
      ? {
          headline: formatLongNumber(record.count),
          caption: `${counted} ${describe(shown.input)}${digitCountNote(record.count)}`,
          record,
        }
      : undefined;
  return (
    <section className="card count-card" aria-label="Answer">
      <Answer request={request} answer={answer} />
      {!request.error && (
        <CopyButton label="Copy count" text={count === undefined ? undefined : () => count} />
      )}
    </section>
  );
}

function digitCountNote({ length }: string): string {
  return length > MAX_DIGITS.line ? `. The count has ${formatInteger(length)} digits.` : '';
}
