import { useEditorContext, useSchemaStore } from '@graphiql/react';
import { useEffect } from 'react';
import { onKeyForgotten, savedKey, saveKey } from '../saved-key';
import { findKeyInHeaders } from './fetcher';
import { parseObject } from './parse-object';

const TYPING_PAUSE_MS = 600;

/** Keeps the Headers editor, which all query tabs share, in step with the saved API key. */
export function useHeaders(): void {
  const { headerEditor, responseEditor } = useEditorContext({ nonNull: true });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { fetchError, introspect } = useSchemaStore();

  useEffect(() => {
    if (headerEditor === null) return undefined;
    let timer: number | undefined;

    // GraphiQL calls setValue to swap in another tab's headers. That is cancelled, so the edits
    // below have to use replaceSelection.
    const blockSetValue = (_editor: unknown, change: { origin?: string; cancel(): void }): void => {
      if (change.origin === 'setValue') change.cancel();
    };
    const saveKeyAndReloadSchema = (): void => {
      window.clearTimeout(timer);
      const headers = parseObject(headerEditor.getValue());
      if (headers === null) return;
      saveKey(findKeyInHeaders(headers));
      timer = window.setTimeout(() => void introspect(), TYPING_PAUSE_MS);
    };
    const key = savedKey();
    if (key !== null && headerEditor.getValue() === '')
      headerEditor.replaceSelection(JSON.stringify({ authorization: `Bearer ${key}` }, null, 2));

    onKeyForgotten(() => {
      headerEditor.execCommand('selectAll');
      headerEditor.replaceSelection('');
      headerEditor.clearHistory();
      saveKey(null);
    });

    headerEditor.on('beforeChange', blockSetValue);
    headerEditor.on('changes', saveKeyAndReloadSchema);
    return () => {
      window.clearTimeout(timer);
      headerEditor.off('beforeChange', blockSetValue);
      headerEditor.off('changes', saveKeyAndReloadSchema);
    };
  }, [headerEditor, introspect]);

  // GraphiQL would leave a schema request's error in the result pane after a key has fixed it.
  useEffect(
    () => () => {
      if (responseEditor?.getValue() === fetchError) responseEditor.setValue('');
    },
    [fetchError, responseEditor],
  );
}
