import { type MouseEvent, type ReactElement, useReducer } from 'react';
import { commitDraft, hasDraft } from '../ui/draft';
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
    <div className="history-view" onMouseDown={holdDraft} onClick={endDraft}>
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

// Leaving a field commits its filter and replaces the list, which would pull whatever is being
// pressed from under the finger. So the field is left only once the click has landed.
function holdDraft(event: MouseEvent): void {
  if (hasDraft() && isOnControl(event)) event.preventDefault();
}

function endDraft(event: MouseEvent): void {
  if (isOnControl(event)) commitDraft();
}

function isOnControl({ target }: MouseEvent): boolean {
  return target instanceof Element && target.closest('a, button, tbody') !== null;
}
