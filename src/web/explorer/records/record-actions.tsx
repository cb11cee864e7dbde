import { useLazyQuery, useMutation } from '@apollo/client/react';
import { type ReactElement, useMemo } from 'react';
import {
  type ComputationQuery,
  ExportLineDocument,
  HistoryDocument,
  ReplayDocument,
} from './generated';
import type { ReplayOutcome } from '../api/generated';
import { ProblemNotice } from '../ui/problem-notice';
import { reopen } from './reopen';
import { saveFile } from './save-file';

const VERDICTS: Record<ReplayOutcome, string> = {
  IDENTICAL: 'Identical: the same outcome again.',
  EQUIVALENT: 'Equivalent: another answer, just as right.',
  DIFFERENT: 'Different: the two disagree.',
};

interface Props {
  readonly record: NonNullable<ComputationQuery['computation']>;
  readonly linkToRecord: (id: string) => string;
}

export function RecordActions({ record, linkToRecord }: Props): ReactElement {
  const { id, kind, input, sequence } = record;
  const place = useMemo(() => reopen(kind, input), [kind, input]);
  const [runReplay, replaying] = useMutation(ReplayDocument, {
    refetchQueries: [HistoryDocument],
    errorPolicy: 'all',
  });
  const [readLine, reading] = useLazyQuery(ExportLineDocument, {
    fetchPolicy: 'no-cache',
    errorPolicy: 'all',
  });
  const replay = replaying.data?.replay;

  const download = async (): Promise<void> => {
    const line = (await readLine({ variables: { id } })).data?.computation?.record;
    if (line !== undefined) saveFile(`record-${sequence}.jsonl`, new Blob([line, '\n']));
  };
  return (
    <>
      <div className="row">
        {place && (
          <a className="button primary" href={place.link}>
            {place.label}
          </a>
        )}
        <button disabled={replaying.loading} onClick={() => void runReplay({ variables: { id } })}>
          Replay
        </button>
        <button onClick={() => void download()}>Download</button>
      </div>
      <ProblemNotice error={replaying.error ?? reading.error} />
      {replay && (
        <p role="status" className={replay.outcome === 'DIFFERENT' ? 'notice bad' : 'notice good'}>
          {VERDICTS[replay.outcome]} See{' '}
          <a href={linkToRecord(replay.replayed.id)}>record {replay.replayed.sequence}</a>.
        </p>
      )}
    </>
  );
}
