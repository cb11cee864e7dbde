import { type ReactElement, useReducer } from 'react';
import { Audit } from './audit';
import { Downloads } from './downloads';
import { toFilter } from './filter';
import { Filters } from './filters';
import { RecordList } from './record-list';
import { RecordPanel } from './record-panel';
import { useFocusReturn } from './use-focus-return';
import { useHistoryState } from './use-history-state';
import { useKeptScroll } from './use-kept-scroll';

const increment = (count: number): number => count + 1;

export function HistoryView(): ReactElement {
  const [state] = useHistoryState();
  const [refreshes, onRefresh] = useReducer(increment, 0);
  const [replays, onReplay] = useReducer(increment, 0);
  const list = useFocusReturn(state.record);
  const filter = toFilter(state);
  useKeptScroll();

  return (
    <div className="history-view">
      <section ref={list} tabIndex={-1} className="card stack" aria-label="Records">
        <Filters />
        {/* Each filter has a list of its own, so no row can stand under another. */}
        <RecordList
          key={JSON.stringify(filter)}
          filter={filter}
          replays={replays}
          onRefresh={onRefresh}
        />
      </section>
      <div className="stack aside">
        {state.record !== undefined && (
          <RecordPanel
            key={state.record}
            wanted={state.record}
            refreshes={refreshes}
            onReplay={onReplay}
          />
        )}
        <Audit />
        <Downloads />
      </div>
    </div>
  );
}
