import type { ReactElement } from 'react';
import { serverUrl } from '../../server-url';
import { sendOperation } from '../api/client';
import { codeOf } from '../api/error';
import { useAction } from '../api/use-action';
import { Button } from '../ui/button';
import { RequestStatus } from '../ui/request-status';
import {
  type DetailsFragment,
  ExportLineDocument,
  ReceiptDocument,
  ReplayDocument,
  type RowFragment,
} from './generated';
import { refreshHistory } from './polling';
import { RecordLink } from './record-link';
import type { ViewLink } from './reopen';
import { type Comparison, comparisonOf, COMPARISON_TEXT } from './replay-comparison';
import { saveFile } from './save-file';

const GONE_MESSAGE = 'This record is no longer in the history.';
const DAMAGED_MESSAGE = 'A damaged record cannot be replayed, and has no receipt.';

const NOTICE_CLASSES: Partial<Record<Comparison, string>> = {
  IDENTICAL: 'good',
  EQUIVALENT: 'good',
  DIFFERENT: 'bad',
};

export interface RecordProps {
  readonly record: DetailsFragment;
  readonly isDamaged: boolean;
}

export function RecordActions({
  record,
  isDamaged,
  viewLink,
}: RecordProps & { viewLink?: ViewLink }): ReactElement {
  const savingRecord = useAction(saveRecord);
  const savingReceipt = useAction(saveReceipt);
  const replaying = useAction(replay);
  const replayed = replaying.data;
  const comparison = replayed && comparisonOf(replayed);

  return (
    <>
      <div className="row">
        {viewLink && (
          <a className="button primary" href={viewLink.link}>
            {viewLink.label}
          </a>
        )}
        <Button
          ignoreRepeats
          disabled={isDamaged ? DAMAGED_MESSAGE : replaying.loading}
          onClick={() => replaying.run(record)}
        >
          Replay
        </Button>
        <Button disabled={savingRecord.loading} onClick={() => savingRecord.run(record)}>
          Download
        </Button>
        <Button
          disabled={isDamaged ? DAMAGED_MESSAGE : savingReceipt.loading}
          onClick={() => savingReceipt.run(record)}
        >
          Download receipt
        </Button>
      </div>
      {isDamaged && <p className="hint">{DAMAGED_MESSAGE}</p>}
      {record.result && !viewLink && (
        <p className="hint">
          This question cannot be reopened, because no page supports its exact input.
        </p>
      )}
      <RequestStatus request={replaying} activity="Replaying" />
      {comparison && (
        <p role="status" className={`notice ${NOTICE_CLASSES[comparison] ?? ''}`}>
          {COMPARISON_TEXT[comparison]} See{' '}
          <RecordLink record={replayed.id}>record {replayed.sequence}</RecordLink>.
        </p>
      )}
      <RequestStatus request={savingRecord} activity="Downloading the record" />
      <RequestStatus request={savingReceipt} activity="Downloading the receipt" />
      {savingReceipt.data && (
        <p>
          <code>{savingReceipt.data}</code> proves this question and answer. Check it{' '}
          <a href={serverUrl('verify')} target="_blank" rel="noreferrer">
            in a browser
          </a>
          , or with <code>knightql verify --receipt</code>. Get the verifier key from a source that
          you trust, such as the operator, and not from this server.
        </p>
      )}
    </>
  );
}

async function replay(
  signal: AbortSignal,
  { id }: DetailsFragment,
): Promise<RowFragment | undefined> {
  try {
    return (await sendOperation(ReplayDocument, { id }, signal)).replay?.replayed;
  } catch (error) {
    throw codeOf(error) === 'NOT_FOUND' ? new Error(GONE_MESSAGE) : error;
  } finally {
    refreshHistory();
  }
}

async function saveRecord(signal: AbortSignal, { id, sequence }: DetailsFragment): Promise<void> {
  const { computation } = await sendOperation(ExportLineDocument, { id }, signal);
  if (computation === null) throw new Error(GONE_MESSAGE);
  saveFile(`record-${sequence}.jsonl`, new Blob([computation.record, '\n']));
}

/** Returns the name of the saved file. */
async function saveReceipt(
  signal: AbortSignal,
  { id, sequence }: DetailsFragment,
): Promise<string> {
  const { computation } = await sendOperation(ReceiptDocument, { id }, signal);
  if (computation?.receipt == null) throw new Error(GONE_MESSAGE);
  const file = `record-${sequence}.tlog-proof`;
  saveFile(file, new Blob([computation.receipt]));
  return file;
}
