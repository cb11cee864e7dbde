import { type ReactElement, use } from 'react';
import { sendOperation } from '../api/client';
import type { UsageKey } from '../api/generated';
import { useViewer } from '../shell/use-viewer';
import { RequestStatus } from '../ui/request-status';
import { type HistoryState, toDownloadSearch, toFilter, useHistoryState } from './history-state';
import { HistoryUsageDocument } from './generated';
import { ExtentContext, useHistoryQuery } from './polling';
import { DayBars, type UsageGroup, NameBars } from './usage-bars';

/** Each chart applies every filter but its own, so that choosing a bar does not hide the others. */
export function UsageChart(): ReactElement {
  const [state] = useHistoryState();
  const viewer = useViewer();
  const oldest = use(ExtentContext)?.oldest ?? 0;
  const anyDay = { ...state, since: undefined, until: undefined };
  const days = useHistoryQuery(['days', toFilter(anyDay)], (signal) =>
    readUsage(signal, 'DAY', anyDay),
  );
  const mayGroupByClient = viewer?.caller === null && state.caller === undefined;
  const names = useHistoryQuery(['names', toFilter(state), mayGroupByClient], async (signal) => {
    const groups = await readUsage(signal, 'CALLER', { ...state, caller: undefined });
    // A server with no API keys has no callers, so it is charted by client name. But if some
    // records date from when it had keys, it is still charted by caller.
    if (!mayGroupByClient || groups.some(({ caller }) => caller !== null)) return { groups };
    const clients = await readUsage(signal, 'CLIENT_NAME', { ...state, client: undefined });
    return { groups: clients, by: 'client' as const };
  });
  const by = names.data?.by ?? 'caller';

  return (
    <section className="card usage" aria-label="Usage">
      {/* The keys reset each chart to its default page when its filters change. */}
      <DayBars key={`days ${toDownloadSearch(anyDay)}`} groups={days.data} />
      <NameBars
        key={toDownloadSearch({ ...state, [by]: undefined })}
        by={by}
        groups={names.data?.groups}
      />
      {/* Only an auditor sees every record, so only then does a missing record 1 mean pruning. */}
      {viewer?.auditor && oldest > 1 && (
        <p className="hint">Records before number {oldest} were pruned, and are not charted.</p>
      )}
      <RequestStatus
        request={days.loading || days.error ? days : names}
        activity="Loading the chart"
      />
    </section>
  );
}

async function readUsage(
  signal: AbortSignal,
  key: UsageKey,
  state: HistoryState,
): Promise<UsageGroup[]> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const variables = { filter: toFilter(state), key, timeZone };
  return (await sendOperation(HistoryUsageDocument, variables, signal)).historyUsage ?? [];
}
