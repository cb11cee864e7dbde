import type { ReactElement } from 'react';
import type { HistoryFilter } from '../api/generated';
import { Button } from '../ui/button';
import { plural, formatInteger } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { RequestStatus } from '../ui/request-status';
import { HistoryDocument } from './generated';
import { RecordTable } from './record-table';
import { PAGE_SIZE, useRecordList } from './use-record-list';

interface Props {
  readonly filter: HistoryFilter;
  readonly pollError: Error | null;
}

export function RecordList({ filter, pollError }: Props): ReactElement {
  const list = useRecordList(filter);
  const { pages, loading, isBehind } = list;
  const rows = pages.flatMap((page) => page.rows);
  const hasOlder = pages.at(-1)?.hasOlder;
  const error = list.error ?? pollError;

  return (
    <div className="stack" aria-busy={loading}>
      <div className="spread list-bar">
        <RequestStatus request={{ ...list, error }} activity="Loading the records" />
        {!loading && !error && (
          <p className="hint">
            {isBehind
              ? 'New records are held back while you read.'
              : 'New records appear by themselves.'}
          </p>
        )}
        <Button className={isBehind ? 'primary' : undefined} onClick={list.refresh}>
          {isBehind ? 'Show new records' : 'Refresh'}
        </Button>
      </div>
      {rows.length > 0 && <RecordTable rows={rows} />}
      <div className="spread list-foot">
        <p role="status" className="hint">
          {rows.length > 0
            ? `${formatInteger(rows.length)} of ${plural(pages[0]?.total ?? 0, 'record')}`
            : pages.length > 0 && !error && 'No records match.'}
        </p>
        {/* The button stays after the last page, so that it keeps the focus. */}
        {rows.length >= PAGE_SIZE && (
          <Button disabled={!hasOlder} onClick={error ? list.retry : list.loadOlder}>
            {hasOlder ? 'Load older' : 'No older records'}
          </Button>
        )}
      </div>
      <OperationPanel
        document={HistoryDocument}
        variables={{ filter, first: PAGE_SIZE, withTotal: true }}
      />
    </div>
  );
}
