import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { shorten } from '../../../notation/text.js';
import { sendOperation } from '../api/client';
import { CopyButton } from '../ui/copy-button';
import { RequestStatus } from '../ui/request-status';
import { type DetailsFragment, ExportLineDocument } from './generated';

/** A line is cut short on the page, since one value can be megabytes. */
const MAX_LINE_LENGTH = 400;

export function StoredJson({ title, value }: { title: string; value: unknown }): ReactElement {
  const lines = Object.entries(value ?? {}).map(
    ([name, part]) => `${shorten(`${name}: ${JSON.stringify(part)}`, MAX_LINE_LENGTH)}\n`,
  );
  return (
    <figure className="stored">
      <figcaption className="spread">
        {title}
        <CopyButton label={`Copy ${title.toLowerCase()}`} text={() => JSON.stringify(value)} />
      </figcaption>
      <pre tabIndex={0}>{lines}</pre>
    </figure>
  );
}

/** Shows the answer as it is stored and hashed. It may be megabytes, so polls do not refetch it. */
export function StoredAnswer({ record }: { record: DetailsFragment }): ReactElement {
  const { id, hash, damaged } = record;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['history', 'answer', hash, String(damaged)],
    queryFn: async ({ signal }) => {
      const { computation } = await sendOperation(ExportLineDocument, { id }, signal);
      return JSON.parse(computation?.record ?? '{}') as { outcome?: unknown };
    },
  });
  if (data) return <StoredJson title="Answer" value={data.outcome} />;
  const request = { loading: isFetching, error, retry: () => void refetch() };
  return <RequestStatus request={request} activity="Reading the answer" />;
}
