import type { ReactElement } from 'react';
import { sendOperation } from '../api/client';
import { useAction } from '../api/use-action';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { plural, formatDateTime } from '../ui/format';
import { RequestStatus } from '../ui/request-status';
import { VerifyHistoryDocument, type VerifyHistoryQuery } from './generated';
import { readRecord } from './read-record';
import { refreshHistory, useHistoryQuery } from './polling';
import { RecordLink } from './record-link';

type Report = NonNullable<VerifyHistoryQuery['verifyHistory']> & { readonly time: string };

export function Verification(): ReactElement {
  const verifying = useAction(verify);
  const report = verifying.data;
  const head = report?.intact ? report.head : null;
  return (
    <>
      <p className="hint">
        Each record’s hash covers all before it, so a change to any of them shows.
      </p>
      <div className="row">
        <Button className="primary" disabled={verifying.loading} onClick={() => verifying.run()}>
          Verify the chain
        </Button>
        {head && <CopyButton label="Copy head" text={() => `${head.sequence}:${head.hash}`} />}
      </div>
      <RequestStatus request={verifying} activity="Verifying" />
      {report && <ReportNotice {...report} />}
    </>
  );
}

async function verify(signal: AbortSignal): Promise<Report | null> {
  const { verifyHistory } = await sendOperation(VerifyHistoryDocument, {}, signal);
  // The list and the open record are refetched, so that they show any damage that was just found.
  refreshHistory();
  return verifyHistory && { ...verifyHistory, time: formatDateTime(new Date().toISOString()) };
}

/** Shows a report, or a warning if its `head`, the newest record that passed, has since gone. */
function ReportNotice({ checked, pruned, head, fault, time }: Report): ReactElement {
  const { data: isOutdated } = useHistoryQuery(
    ['head', head],
    async (signal) => head && (await readRecord(signal, head.sequence)).record?.hash !== head.hash,
  );
  const unchecked = pruned > 0 && `Pruned, and so not checked: ${plural(pruned, 'record')}.`;
  if (isOutdated) {
    return (
      <p role="alert" className="notice bad">
        Record {head?.sequence} passed on {time}, but is no longer in the history. That may have
        been restored or pruned, so verify the chain again.
      </p>
    );
  }
  return fault ? (
    <p role="alert" className="notice bad">
      Broken at <RecordLink record={fault.sequence}>record {fault.sequence}</RecordLink>.{' '}
      {fault.message} {unchecked} Checked on {time}.
    </p>
  ) : (
    <p role="status" className="notice good">
      Intact: {plural(checked, 'record')} checked. {unchecked} The check was on {time}
      {head && `, from record ${pruned + 1} to record ${head.sequence}`}.
    </p>
  );
}
