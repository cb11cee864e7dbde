import { useLazyQuery } from '@apollo/client/react';
import type { ReactElement } from 'react';
import { VerifyHistoryDocument } from './generated';
import { CopyButton } from '../ui/copy-button';
import { counted } from '../ui/format';
import { ProblemNotice } from '../ui/problem-notice';
import { Downloads } from './downloads';
import type { HistoryState } from './filter';

export function Audit({ state }: { state: HistoryState }): ReactElement {
  const [verify, { data, error, loading }] = useLazyQuery(VerifyHistoryDocument, {
    fetchPolicy: 'no-cache',
    errorPolicy: 'all',
  });
  const verification = loading ? null : data?.verifyHistory;
  const head = verification?.intact ? verification.head : null;
  return (
    <section className="card stack" aria-label="Audit">
      <h2>Audit</h2>
      <p className="hint">
        Each record’s hash covers all before it. A checkpoint kept elsewhere also shows a history
        cut short or rewritten whole.
      </p>
      <div className="row">
        <button className="primary" disabled={loading} onClick={() => void verify()}>
          {loading ? 'Verifying…' : 'Verify the chain'}
        </button>
        {head && (
          <CopyButton label="Copy checkpoint" text={() => `${head.sequence}:${head.hash}`} />
        )}
      </div>
      <ProblemNotice error={error} />
      {verification?.intact && (
        <p role="status" className="notice good">
          Intact: {counted(verification.checked, 'record')} checked.
        </p>
      )}
      {verification?.fault && (
        <p role="alert" className="notice bad">
          Broken at record {verification.fault.sequence}. {verification.fault.message}
        </p>
      )}
      <Downloads state={state} />
    </section>
  );
}
