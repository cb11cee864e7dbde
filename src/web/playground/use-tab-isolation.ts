// GraphiQL's tabs share one set of editors. This keeps what belongs to one tab out of the others.
import { useEditorContext, useExecutionContext } from '@graphiql/react';
import { useEffect, useLayoutEffect, useRef } from 'react';

export function useTabIsolation(): void {
  const context = useEditorContext({ nonNull: true });
  const execution = useExecutionContext({ nonNull: true });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { queryEditor, variableEditor, updateActiveTabValues } = context;

  // GraphiQL notes an edit only after a pause, and loses it if the tab changes first.
  useEffect(() => {
    if (queryEditor === null || variableEditor === null) return undefined;
    const editors = [queryEditor, variableEditor];
    const note = (_editor: unknown, changes: { origin?: string }[]): void => {
      if (changes.every(({ origin }) => origin === 'setValue')) return;
      const [query, variables] = editors.map((editor) => editor.getValue());
      updateActiveTabValues({ query, variables });
    };
    editors.forEach((editor) => editor.on('changes', note));
    return () => editors.forEach((editor) => editor.off('changes', note));
  }, [queryEditor, variableEditor, updateActiveTabValues]);

  const shownId = useRef<string>(undefined);
  useLayoutEffect(() => {
    const tab = context.tabs[context.activeTabIndex];
    if (tab === undefined || tab.id === shownId.current) return;
    shownId.current = tab.id;
    // The previous tab's result, undo history and operation name would all show up in this one.
    execution.stop();
    queryEditor?.clearHistory();
    variableEditor?.clearHistory();
    context.setOperationName(tab.operationName ?? '');
    document.querySelector('.graphiql-tab-active')?.scrollIntoView({ block: 'nearest' });
  });
}
