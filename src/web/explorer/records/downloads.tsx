import { type ErrorLike, ServerError } from '@apollo/client';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { serverUrl } from '../../server-url';
import { apiKey, fetchWithKey } from '../api/key';
import { ProblemNotice } from '../ui/problem-notice';
import type { HistoryState } from './filter';
import { saveFile } from './save-file';

const FILES = { 'history.jsonl': 'Download JSON Lines', 'history.csv': 'Download CSV' };

export function Downloads({
  state: { kind, since, until },
}: {
  state: HistoryState;
}): ReactElement {
  const [error, setError] = useState<ErrorLike>();
  const search = new URLSearchParams({
    ...(kind && { kind }),
    ...(since && { since }),
    ...(until && { until }),
  }).toString();

  // A plain link streams to disk, but cannot carry a key.
  const onClick = (event: MouseEvent<HTMLAnchorElement>): void => {
    if (apiKey() === null) return;
    event.preventDefault();
    const { href, download } = event.currentTarget;
    fetchAndSave(href, download).then(() => setError(undefined), setError);
  };
  return (
    <>
      <div className="row">
        {Object.entries(FILES).map(([file, label]) => (
          <a
            key={file}
            className="button"
            href={serverUrl(`${file}?${search}`)}
            download={file}
            onClick={onClick}
          >
            {label}
          </a>
        ))}
      </div>
      <p className="hint">Of the filters, a download follows kind, since and until.</p>
      <ProblemNotice error={error} />
    </>
  );
}

async function fetchAndSave(url: string, name: string): Promise<void> {
  const response = await fetchWithKey(url);
  if (!response.ok)
    throw new ServerError('The download failed.', { response, bodyText: await response.text() });
  saveFile(name, await response.blob());
}
