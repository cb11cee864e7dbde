import type { ReactElement } from 'react';
import { useAction } from '../api/use-action';
import { RequestStatus } from '../ui/request-status';
import { download, downloadUrl } from './download';
import { currentHistoryState, useHistoryState } from './history-state';
import { onUnmodifiedClick } from './unmodified-click';

const FILES = { 'JSON Lines': 'history.jsonl', CSV: 'history.csv' };

export function Downloads(): ReactElement {
  return (
    <>
      <p className="hint">Every record that matches the filters, listed or not, oldest first.</p>
      <div className="row downloads">
        <DownloadLink format="JSON Lines" />
        <DownloadLink format="CSV" />
      </div>
    </>
  );
}

function DownloadLink({ format }: { format: keyof typeof FILES }): ReactElement {
  const [state] = useHistoryState();
  const file = FILES[format];
  const saving = useAction((signal) => download(signal, file, currentHistoryState()));
  return (
    <>
      <a className="button" href={downloadUrl(file, state)} onClick={onUnmodifiedClick(saving.run)}>
        Download {format}
      </a>
      <RequestStatus request={saving} activity={`Downloading ${format}`} />
    </>
  );
}
