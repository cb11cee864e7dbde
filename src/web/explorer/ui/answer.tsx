import type { ReactElement } from 'react';
import type { RequestState } from '../api/request-state';
import { useRecordLink } from '../shell/use-record-link';
import { formatDuration } from './format';
import { RequestStatus } from './request-status';

export interface Recorded {
  readonly computationId: string;
  readonly durationMs: number;
}

export interface ShownAnswer {
  readonly headline: string;
  readonly caption: string;
  readonly record: Recorded;
}

interface Props {
  readonly request: RequestState;
  readonly answer: ShownAnswer | undefined;
}

/** While the next answer loads, the last one stays in view, dimmed. */
export function Answer({ request, answer }: Props): ReactElement {
  const status = <RequestStatus request={request} activity="Solving" />;
  if (request.error) return status;
  const record = request.loading ? undefined : answer?.record;
  return (
    <div role="status" aria-busy={request.loading} className="answer">
      <strong className="dims">
        {answer?.headline ?? (request.isUnasked ? 'Not asked yet' : '…')}
      </strong>
      <p className="caption dims">{answer?.caption}</p>
      {status}
      {record && <SolveTime record={record} />}
    </div>
  );
}

export function SolveTime({ record }: { record: Recorded }): ReactElement {
  const linkToRecord = useRecordLink();
  return (
    <p className="hint">
      Solved in {formatDuration(record.durationMs)} ·{' '}
      <a href={linkToRecord(record.computationId)}>See the record</a>
    </p>
  );
}
