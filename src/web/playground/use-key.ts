import { useEditorContext, useSchemaStore } from '@graphiql/react';
import { useEffect } from 'react';
import { askForKey } from '../key-handover';
import { savedKey, saveKey } from '../saved-key';
import { headersFor, keyIn } from './key-header';
import { parseObject } from './parse-object';

const known = savedKey();

/** The explorer's key: from this browser tab, or from the one that opened it. */
const inherited = known === null ? askForKey() : Promise.resolve(known);
void inherited.then(saveKey);

/** Keeps the Headers editor and the saved key in step. */
export function useKey(): void {
  const { headerEditor, responseEditor } = useEditorContext({ nonNull: true });
  const { fetchError } = useSchemaStore();

  useEffect(() => {
    if (headerEditor === null) return undefined;
    const save = (): void => {
      const headers = parseObject(headerEditor.getValue());
      if (headers !== null) saveKey(keyIn(headers));
    };
    void inherited.then((key) => {
      // Not setValue, which useSharedHeaders takes for a change of tab.
      if (headerEditor.getValue() === '') headerEditor.replaceSelection(headersFor(key));
    });
    headerEditor.on('changes', save);
    return () => headerEditor.off('changes', save);
  }, [headerEditor]);

  // GraphiQL leaves the refusal of its request for the schema on show after a key has cured it.
  useEffect(
    () => () => {
      if (responseEditor?.getValue() === fetchError) responseEditor.setValue('');
    },
    [fetchError, responseEditor],
  );
}
