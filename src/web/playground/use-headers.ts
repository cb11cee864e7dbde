import { useEditorContext, useSchemaStore } from '@graphiql/react';
import { useEffect } from 'react';
import { onKeyForgotten, savedKey, saveKey } from '../saved-key';
import { headersFor, keyIn } from './key-header';
import { parseObject } from './parse-object';

const TYPING_PAUSE_MS = 600;

/** Shares the key in Headers with all tabs and the explorer, and reloads the schema on edits. */
export function useHeaders(): void {
  const { headerEditor, responseEditor } = useEditorContext({ nonNull: true });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { fetchError, introspect } = useSchemaStore();

  useEffect(() => {
    if (headerEditor === null) return undefined;
    let timer: number | undefined;

    // GraphiQL calls setValue to swap in the headers of another tab.
    const keep = (_editor: unknown, change: { origin?: string; cancel(): void }): void => {
      if (change.origin === 'setValue') change.cancel();
    };
    const apply = (): void => {
      window.clearTimeout(timer);
      const headers = parseObject(headerEditor.getValue());
      if (headers === null) return;
      saveKey(keyIn(headers));
      timer = window.setTimeout(() => void introspect(), TYPING_PAUSE_MS);
    };
    const key = savedKey();
    if (key !== null && headerEditor.getValue() === '')
      headerEditor.replaceSelection(headersFor(key));

    onKeyForgotten(() => {
      headerEditor.execCommand('selectAll');
      headerEditor.replaceSelection('');
      headerEditor.clearHistory();
      saveKey(null);
    });

    headerEditor.on('beforeChange', keep);
    headerEditor.on('changes', apply);
    return () => {
      window.clearTimeout(timer);
      headerEditor.off('beforeChange', keep);
      headerEditor.off('changes', apply);
    };
  }, [headerEditor, introspect]);

  // GraphiQL still shows its failed schema request after a key has fixed it, so this clears it.
  useEffect(
    () => () => {
      if (responseEditor?.getValue() === fetchError) responseEditor.setValue('');
    },
    [fetchError, responseEditor],
  );
}
