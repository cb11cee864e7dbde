import { useEditorContext, useSchemaStore } from '@graphiql/react';
import { useEffect } from 'react';
import { parseObject } from './parse-object';

const TYPING_PAUSE_MS = 600;

/** A key is typed once: it holds in every tab, and the schema is loaded again with it. */
export function useSharedHeaders(): void {
  const { headerEditor } = useEditorContext({ nonNull: true });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { introspect } = useSchemaStore();

  useEffect(() => {
    if (headerEditor === null) return undefined;
    let timer: number | undefined;

    // GraphiQL calls setValue to swap in the headers of another tab.
    const keep = (_editor: unknown, change: { origin?: string; cancel(): void }): void => {
      if (change.origin === 'setValue') change.cancel();
    };
    const reloadSchema = (): void => {
      window.clearTimeout(timer);
      if (parseObject(headerEditor.getValue()) === null) return;
      timer = window.setTimeout(() => void introspect(), TYPING_PAUSE_MS);
    };

    headerEditor.on('beforeChange', keep);
    headerEditor.on('changes', reloadSchema);
    return () => {
      window.clearTimeout(timer);
      headerEditor.off('beforeChange', keep);
      headerEditor.off('changes', reloadSchema);
    };
  }, [headerEditor, introspect]);
}
