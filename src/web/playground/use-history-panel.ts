import { useEditorContext } from '@graphiql/react';
import { useEffect } from 'react';
import { type Operation, toOperation } from './operation';

/**
 * Stops a click in GraphiQL's history panel from overwriting the open tab. The panel's writes to
 * the editors are cancelled, and the text that it tried to write is passed to `open` instead.
 */
export function useHistoryPanel(open: (operation: Operation) => void): void {
  const { queryEditor, variableEditor } = useEditorContext({ nonNull: true });

  useEffect(() => {
    const onClick = ({ target }: MouseEvent): void => {
      if (!(target instanceof Element && target.closest('.graphiql-history-item-label'))) return;
      const picked = toOperation();
      const intercept = (editor: unknown, change: { text: string[]; cancel(): void }): void => {
        picked[editor === queryEditor ? 'query' : 'variables'] = change.text.join('\n');
        change.cancel();
      };
      const finish = (): void => {
        for (const editor of [queryEditor, variableEditor]) editor?.off('beforeChange', intercept);
        open(picked);
      };
      for (const editor of [queryEditor, variableEditor]) editor?.on('beforeChange', intercept);
      // This handler runs in the capture phase, before the panel's. `finish` runs after the
      // panel's, when the same click has bubbled up to the window.
      window.addEventListener('click', finish, { once: true });
    };
    document.addEventListener('click', onClick, true);
    return () => document.removeEventListener('click', onClick, true);
  }, [queryEditor, variableEditor, open]);
}
