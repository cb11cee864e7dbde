import { useEditorContext } from '@graphiql/react';
import { useEffect, useRef } from 'react';
import { browserStorage } from '../browser-storage';
import { saveDrafts } from './drafts';
import { isSameOperation, toOperation } from './operation';
import { parseObject } from './parse-object';
import { withoutNewestId } from './use-newest-id';

const OPEN_TAB = 'knightql:open-tab';

const session = browserStorage('sessionStorage');
const lastOpen = toOperation(parseObject(session?.getItem(OPEN_TAB) ?? '') ?? {});

/** Saves each edit as it is made, and goes back to the tab that was open before a reload. */
export function useSavedTabs(): void {
  const context = useEditorContext({ nonNull: true });
  const { tabs, activeTabIndex, queryEditor, variableEditor } = context;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- closures typed as methods
  const { changeTab, updateActiveTabValues } = context;

  // GraphiQL notes an edit only after a pause, and loses it if the tab changes first.
  useEffect(() => {
    if (queryEditor === null || variableEditor === null) return undefined;
    const note = (_editor: unknown, change?: { origin?: string }): void => {
      if (change === undefined || change.origin === 'setValue') return;
      updateActiveTabValues({
        query: queryEditor.getValue(),
        variables: variableEditor.getValue(),
      });
    };
    const editors = [queryEditor, variableEditor];
    editors.forEach((editor) => editor.on('change', note));
    return () => editors.forEach((editor) => editor.off('change', note));
  }, [queryEditor, variableEditor, updateActiveTabValues]);

  const isRestored = useRef(false);
  useEffect(() => {
    if (queryEditor === null || variableEditor === null) return;
    const operations = tabs.map((tab) => withoutNewestId(toOperation(tab)));
    if (!isRestored.current) {
      isRestored.current = true;
      const index = operations.findIndex((operation) => isSameOperation(operation, lastOpen));
      if (index > 0) changeTab(index);
    }
    saveDrafts(operations);
    rememberOpen(operations[activeTabIndex]);
  }, [tabs, activeTabIndex, queryEditor, variableEditor, changeTab]);
}

function rememberOpen(operation: object | undefined): void {
  try {
    session?.setItem(OPEN_TAB, JSON.stringify(operation ?? {}));
  } catch {
    // Too large to keep, so a reload opens another tab.
  }
}
