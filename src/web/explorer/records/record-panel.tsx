import { type ReactElement, useEffect, useRef } from 'react';
import { RequestStatus } from '../ui/request-status';
import { readRecord } from './read-record';
import { RecordDetails } from './record-details';
import { RecordLink } from './record-link';
import { useApiAction } from './use-api-action';

interface Props {
  /** An id or a number. */
  readonly wanted: string | number;
  /** The record is read again when this changes. */
  readonly refreshes: number;
  readonly onReplay: () => void;
}

export function RecordPanel({ wanted, refreshes, onReplay }: Props): ReactElement {
  const reading = useApiAction(readRecord);
  useEffect(() => reading.run(wanted), [wanted, refreshes]);
  const found = reading.error ? undefined : reading.last?.output;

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
          This record is damaged, and the server cannot read {found.record ? 'all of it' : 'it'}.
        </p>
      )}
      {found && !found.record && !found.isDamaged && (
        <p className="notice">
          There is no such record. It may have been pruned, or this key may not see it.
        </p>
      )}
      {found?.record && <RecordDetails record={found.record} onReplay={onReplay} />}
    </section>
  );
}
