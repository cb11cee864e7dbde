import type { PropsWithChildren, ReactElement } from 'react';
import { useViewer } from '../shell/use-viewer';
import { useMedia } from '../ui/use-media';
import { Checkpoint } from './checkpoint';
import { Downloads } from './downloads';
import { toFilter, useHistoryState } from './history-state';
import { Filters } from './filters';
import { ExtentContext, usePolledExtent } from './polling';
import { RecordList } from './record-list';
import { RecordPanel } from './record-panel';
import { UsageChart } from './usage-chart';
import { useFocusReturn } from './use-focus-return';
import { useScrollRestoration } from './use-scroll-restoration';
import { Verification } from './verification';

/** Shows the server's records, with usage charts and tools to audit and export them. */
export function HistoryView(): ReactElement {
  const [state] = useHistoryState();
  const list = useFocusReturn(state.record);
  const filter = toFilter(state);
  const viewer = useViewer();
  const [extent, pollError] = usePolledExtent();
  useScrollRestoration(list);

  return (
    <div className="history-view">
      <p className="scope">
        {viewer?.caller === null && 'This server has no keys, so everyone sees every record.'}
        {viewer?.caller != null && (
          <>
            You are <b>{viewer.caller}</b>
            {viewer.auditor
              ? ', an auditor, and see every record.'
              : ', and see only your own records.'}
          </>
        )}
      </p>
      <ExtentContext value={extent}>
        {/* The side column comes first, or phone and keyboard users would pass every row. */}
        <div className="aside">
          {state.record !== undefined && <RecordPanel key={state.record} wanted={state.record} />}
          <SideCard title="Audit">
            {viewer?.auditor === false ? (
              <p className="hint">
                Verifying the chain reads every record, so it needs an auditor’s key.
              </p>
            ) : (
              <Verification />
            )}
            <Checkpoint />
          </SideCard>
          <SideCard title="Export">
            <Downloads />
          </SideCard>
        </div>
        <div className="stack">
          <UsageChart />
          <section ref={list} tabIndex={-1} className="card stack" aria-label="Records">
            <Filters />
            {/* The key remounts the list, so that no row of the previous filter stays. */}
            <RecordList key={JSON.stringify(filter)} filter={filter} pollError={pollError} />
          </section>
        </div>
      </ExtentContext>
    </div>
  );
}

/** This card sits beside the list on a wide screen, and is collapsed above it on a narrow one. */
function SideCard({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <section className="card tool" aria-label={title}>
      <details open={useMedia('(min-width: 1001px)')}>
        <summary>
          <h2>{title}</h2>
        </summary>
        <div className="stack">{children}</div>
      </details>
    </section>
  );
}
