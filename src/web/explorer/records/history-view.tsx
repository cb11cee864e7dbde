import type { ErrorLike } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { type ReactElement, useState } from 'react';
import { HistoryDocument } from './generated';
import { useViewState } from '../shell/use-view-state';
import { counted, grouped } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { ProblemNotice } from '../ui/problem-notice';
import { Audit } from './audit';
import { historyLink, parseHistoryLink, toFilter } from './filter';
import { Filters } from './filters';
import { RecordPanel } from './record-panel';
import { RecordTable } from './record-table';

export function HistoryView(): ReactElement {
  const [state, update] = useViewState('history', parseHistoryLink, historyLink);
  const variables = { filter: toFilter(state) };
  const { data, error, loading, fetchMore, refetch } = useQuery(HistoryDocument, {
    variables,
    fetchPolicy: 'cache-and-network',
  });
  const [pagingError, setPagingError] = useState<ErrorLike>();
  const history = data?.history;
  const linkToRecord = (record: string | undefined): string => historyLink({ ...state, record });
  const load = (request: Promise<unknown>): void =>
    void request.then(() => setPagingError(undefined), setPagingError);

  return (
    <div className="history-view">
      <section className="card stack" aria-label="Records" aria-busy={loading}>
        <Filters state={state} onChange={update} />
        <ProblemNotice error={error ?? pagingError} />
        {history && history.edges.length > 0 && (
          <RecordTable
            rows={history.edges.map(({ node }) => node)}
            openId={state.record}
            linkToRecord={linkToRecord}
          />
        )}
        <div className="spread">
          <p className="hint" role="status">
            {history &&
              (history.totalCount === 0
                ? 'No records match.'
                : `${grouped(history.edges.length)} of ${counted(history.totalCount, 'record')}`)}
          </p>
          <div className="row">
            <button onClick={() => load(refetch())}>Refresh</button>
            {history?.pageInfo.hasNextPage && (
              <button
                disabled={loading}
                onClick={() =>
                  load(fetchMore({ variables: { after: history.pageInfo.endCursor } }))
                }
              >
                Load older
              </button>
            )}
          </div>
        </div>
        <OperationPanel document={HistoryDocument} variables={variables} />
      </section>
      <div className="stack aside">
        {state.record !== undefined && (
          <RecordPanel key={state.record} id={state.record} linkToRecord={linkToRecord} />
        )}
        <Audit state={state} />
      </div>
    </div>
  );
}
