// GraphiQL's tabs share one set of editors. This keeps what belongs to one tab out of the others.
import { useEditorContext, useExecutionContext } from '@graphiql/react';
import { useEffect, useLayoutEffect, useRef } from 'react';

export function useTabIsolation(): void {
  const context = useEditorContext({ nonNull: true });
  const execution = useExecutionContext({ nonNull: true });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { queryEditor, variableEditor, updateActiveTabValues } = context;

  // GraphiQL copies an edit to its tab only after a pause, so a quick change of tab would lose it.
  useEffect(() => {
    if (queryEditor === null || variableEditor === null) return undefined;
    const editors = [queryEditor, variableEditor];
    const copyToTab = (_editor: unknown, changes: { origin?: string }[]): void => {
      // A setValue comes from code, as at a change of tab, and not from the user's typing.
      if (changes.every(({ origin }) => origin === 'setValue')) return;
      const [query, variables] = editors.map((editor) => editor.getValue());
      updateActiveTabValues({ query, variables });
    };
    editors.forEach((editor) => editor.on('changes', copyToTab));
    return () => editors.forEach((editor) => editor.off('changes', copyToTab));
  }, [queryEditor, variableEditor, updateActiveTabValues]);

  const shownTabId = useRef<string>(undefined);
  useLayoutEffect(() => {
    const tab = context.tabs[context.activeTabIndex];
    if (tab === undefined || tab.id === shownTabId.current) return;
    shownTabId.current = tab.id;
    execution.stop();
    queryEditor?.clearHistory();
    variableEditor?.clearHistory();
    context.setOperationName(tab.operationName ?? '');
    document.querySelector('.graphiql-tab-active')?.scrollIntoView({ block: 'nearest' });
  });
}
