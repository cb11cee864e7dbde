import type { ReactElement } from 'react';
import type { Asking } from '../api/use-question';
import { Answer, type Recorded } from './answer';
import { CopyButton } from './copy-button';
import { grouped, ROOM, shortened } from './format';

interface Props<Data, Variables> {
  readonly request: Asking<Data, Variables>;
  readonly resultOf: (data: Data) => (Recorded & { readonly count: string }) | null;
  /** What is counted, in the singular. */
  readonly noun: string;
  /** The words after the noun, such as "of 7 digits". */
  readonly describe: (variables: Variables) => string;
}

/** A count that may have millions of digits: shortened to read, and whole to copy. */
export function CountCard<Data, Variables>({
  request,
  resultOf,
  noun,
  describe,
}: Props<Data, Variables>): ReactElement {
  const { shown, current } = request;
  const record = shown && resultOf(shown.data);
  const count = current && resultOf(current.data)?.count;
  const answer =
    shown && record
      ? {
          headline: shortened(record.count),
          caption: `${noun}${record.count === '1' ? '' : 's'} ${describe(shown.variables)}${noteOn(record.count)}`,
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

function noteOn({ length }: string): string {
  return length > ROOM.line ? `. The count has ${grouped(length)} digits.` : '';
}
