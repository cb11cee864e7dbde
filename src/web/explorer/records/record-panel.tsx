import { type ReactElement, useEffect, useRef } from 'react';
import { RequestStatus } from '../ui/request-status';
import { readRecord } from './read-record';
import { useHistoryQuery } from './polling';
import { RecordDetails } from './record-details';
import { RecordLink } from './record-link';

/** `wanted` is the record's id (a string) or its number. */
export function RecordPanel({ wanted }: { wanted: string | number }): ReactElement {
  const reading = useHistoryQuery(['record', wanted], (signal) => readRecord(signal, wanted));
  const found = reading.data;

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.closest('.aside')?.scrollTo({ top: 0 });
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section className="card stack record" aria-label="Record" aria-busy={reading.loading}>
      <div className="spread">
        <h2 ref={heading} tabIndex={-1}>
          Record {typeof wanted === 'number' ? wanted : found?.record?.sequence}
        </h2>
        <RecordLink record={undefined}>Close</RecordLink>
      </div>
      <RequestStatus request={reading} activity="Loading the record" />
      {found?.isDamaged && (
        <p role="alert" className="notice bad">
          <b>This record is damaged.</b>{' '}
          {found.record
            ? 'It is not as it was written, so do not trust what it says.'
            : 'The server cannot read it, so it cannot be shown, replayed or proved.'}
        </p>
      )}
      {found && !found.record && !found.isDamaged && (
        <p className="notice">
          There is no such record. It may have been pruned, or lost in a restore, or be another
          caller’s.
        </p>
      )}
      {found?.record && (
        <RecordDetails key={found.record.id} record={found.record} isDamaged={found.isDamaged} />
      )}
    </section>
  );
}
