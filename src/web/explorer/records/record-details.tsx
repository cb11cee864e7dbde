import { Fragment, type ReactElement, useMemo } from 'react';
import { recordedBoard } from '../board/model/record';
import { duration, moment, sentenceCase } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { ComputationDocument } from './generated';
import { RecordActions, type RecordProps } from './record-actions';
import { RecordLink } from './record-link';
import { reopen } from './reopen';
import { verdictOn, VERDICTS } from './replay-verdict';
import { StoredBoard } from './stored-board';
import { StoredAnswer, StoredJson } from './stored-json';

/** All of it is read from the record: nothing is solved again. */
export function RecordDetails({ record, isDamaged }: RecordProps): ReactElement {
  const { kind, request, replayOf, error, input, result } = record;
  // A refused question may have squares and sizes that no board can show.
  const board = useMemo(
    () => (result ? recordedBoard(kind, input) : undefined),
    [result, kind, input],
  );
  const place = useMemo(() => (result ? reopen(input, board) : undefined), [result, input, board]);
  const verdict = verdictOn(record);
  return (
    <>
      <div className="answer">
        <p>
          {sentenceCase(record.kind)}: {record.inputSummary}
        </p>
        <strong>{error ? sentenceCase(error.code) : (result?.summary ?? 'Cannot be read')}</strong>
      </div>
      {error && <p className="notice bad">The caller was told: {error.message}</p>}
      {board && <StoredBoard id={record.id} state={board.state} />}
      {replayOf && verdict && (
        <p>
          A replay of <RecordLink record={replayOf.id}>record {replayOf.sequence}</RecordLink>.{' '}
          {VERDICTS[verdict]}
        </p>
      )}
      <Facts
        facts={{
          Id: <code>{record.id}</code>,
          When: moment(record.createdAt),
          Caller: request.caller,
          Client: request.clientName,
          Took: duration(record.durationMs),
        }}
      />
      <RecordActions record={record} isDamaged={isDamaged} place={place} />
      <StoredJson title="Variables" value={input} />
      {result && <StoredAnswer record={record} />}
      <details className="operation">
        <summary>The request as it was sent</summary>
        <div className="stack">
          <Facts facts={{ Operation: request.operationName, Request: request.requestId }} />
          <pre tabIndex={0}>{request.document}</pre>
          {request.variables != null && (
            <StoredJson title="Sent variables" value={request.variables} />
          )}
        </div>
      </details>
      <details className="operation">
        <summary>Hashes</summary>
        <Facts
          facts={{
            Hash: <code>{record.hash}</code>,
            'Previous hash': <code>{record.previousHash}</code>,
            'Solver version': record.solverVersion,
          }}
        />
      </details>
      <OperationPanel document={ComputationDocument} variables={{ id: record.id }} />
    </>
  );
}

/** Leaves out those that are null. */
function Facts({ facts }: { facts: Record<string, ReactElement | string | null> }): ReactElement {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
