import { useQuery } from '@apollo/client/react';
import { Fragment, type ReactElement, useEffect, useRef } from 'react';
import { ComputationDocument, type ComputationQuery } from './generated';
import { duration, moment, sentenceCase } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { ProblemNotice } from '../ui/problem-notice';
import { RecordActions } from './record-actions';

interface Props {
  readonly id: string;
  readonly linkToRecord: (id: string | undefined) => string;
}

export function RecordPanel({ id, linkToRecord }: Props): ReactElement {
  const { data, error } = useQuery(ComputationDocument, { variables: { id } });
  const record = data?.computation;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <section className="card stack" aria-label="Record">
      <div className="spread">
        <h2 ref={heading} tabIndex={-1}>
          Record {record?.sequence}
        </h2>
        <a href={linkToRecord(undefined)}>Close</a>
      </div>
      <ProblemNotice error={error} />
      {record === null && (
        <p className="notice">There is no such record, or this key may not see it.</p>
      )}
      {record && (
        <>
          <div className="answer">
            <p>
              {sentenceCase(record.kind)}: {record.inputSummary}
            </p>
            {record.result && <strong>{record.result.summary}</strong>}
          </div>
          {record.error && (
            <p className="notice bad">
              <code>{record.error.code}</code>
              {record.error.message}
            </p>
          )}
          {record.replayOf && (
            <p>
              A replay of{' '}
              <a href={linkToRecord(record.replayOf.id)}>record {record.replayOf.sequence}</a>:{' '}
              {record.replayOutcome?.toLowerCase() ?? 'unfinished'}.
            </p>
          )}
          <RecordActions record={record} linkToRecord={linkToRecord} />
          <dl className="facts">
            {Object.entries(factsOf(record)).map(([name, value]) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value ?? '—'}</dd>
              </Fragment>
            ))}
          </dl>
          <details className="operation">
            <summary>The query as it was sent</summary>
            <pre tabIndex={0}>{record.request.document}</pre>
          </details>
          <OperationPanel document={ComputationDocument} variables={{ id }} />
        </>
      )}
    </section>
  );
}

function factsOf(
  record: NonNullable<ComputationQuery['computation']>,
): Record<string, string | null> {
  return {
    Caller: record.request.caller,
    Client: record.request.clientName,
    Operation: record.request.operationName,
    When: moment(record.createdAt),
    Took: duration(record.durationMs),
    Solver: record.solverVersion,
    Request: record.request.requestId,
    Hash: record.hash,
    Previous: record.previousHash,
  };
}
