import { useEditorContext } from '@graphiql/react';
import { useEffect } from 'react';
import type { Operation } from './operation';

/** Passes a query picked in GraphiQL's history to `open`, or it would overwrite the current tab. */
export function useHistoryPanel(open: (operation: Operation) => void): void {
  const { queryEditor, variableEditor } = useEditorContext({ nonNull: true });

  useEffect(() => {
    const onClick = ({ target }: MouseEvent): void => {
      if (!(target instanceof Element && target.closest('.graphiql-history-item-label'))) return;
      const picked: Operation = { query: '', variables: '' };
      const intercept = (editor: unknown, change: { text: string[]; cancel(): void }): void => {
        picked[editor === queryEditor ? 'query' : 'variables'] = change.text.join('\n');
        change.cancel();
      };
      const finish = (): void => {
        for (const editor of [queryEditor, variableEditor]) editor?.off('beforeChange', intercept);
        open(picked);
      };
      for (const editor of [queryEditor, variableEditor]) editor?.on('beforeChange', intercept);
      // onClick runs before the panel's handler, and `finish` after it, as the click bubbles up.
      window.addEventListener('click', finish, { once: true });
    };
    document.addEventListener('click', onClick, true);
    return () => document.removeEventListener('click', onClick, true);
  }, [queryEditor, variableEditor, open]);
}
