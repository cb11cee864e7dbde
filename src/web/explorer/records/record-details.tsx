import { Fragment, type ReactElement, type ReactNode, useMemo } from 'react';
import { recordedBoard } from '../board/model/record';
import { formatDuration, formatDateTime, sentenceCase } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { ComputationDocument } from './generated';
import { RecordActions, type RecordProps } from './record-actions';
import { RecordLink } from './record-link';
import { linkToQuestion } from './reopen';
import { comparisonOf, COMPARISON_TEXT } from './replay-comparison';
import { StoredBoard } from './stored-board';
import { StoredAnswer, StoredJson } from './stored-json';

/** Shows a record as it was stored. Nothing is solved again. */
export function RecordDetails({ record, isDamaged }: RecordProps): ReactElement {
  const { kind, request, replayOf, error, input, result } = record;
  // A failed record gets no board, since its input may have squares and sizes that cannot be drawn.
  const board = useMemo(
    () => (result ? recordedBoard(kind, input) : undefined),
    [result, kind, input],
  );
  const viewLink = useMemo(
    () => (result ? linkToQuestion(input, board) : undefined),
    [result, input, board],
  );
  const comparison = comparisonOf(record);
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
      {replayOf && comparison && (
        <p>
          A replay of <RecordLink record={replayOf.id}>record {replayOf.sequence}</RecordLink>.{' '}
          {COMPARISON_TEXT[comparison]}
        </p>
      )}
      <DefinitionList
        items={{
          Id: <code>{record.id}</code>,
          When: formatDateTime(record.createdAt),
          Caller: request.caller,
          Client: request.clientName,
          Took: formatDuration(record.durationMs),
        }}
      />
      <RecordActions record={record} isDamaged={isDamaged} viewLink={viewLink} />
      <StoredJson title="Variables" value={input} />
      {result && <StoredAnswer record={record} />}
      <details className="operation">
        <summary>The request as it was sent</summary>
        <div className="stack">
          <DefinitionList
            items={{ Operation: request.operationName, Request: request.requestId }}
          />
          <pre tabIndex={0}>{request.document}</pre>
          {request.variables != null && (
            <StoredJson title="Sent variables" value={request.variables} />
          )}
        </div>
      </details>
      <details className="operation">
        <summary>Hashes</summary>
        <DefinitionList
          items={{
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

function DefinitionList({ items }: { items: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="record-fields">
      {Object.entries(items).map(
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
