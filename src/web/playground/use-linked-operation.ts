import { useEditorContext } from '@graphiql/react';
import { useEffect, useState } from 'react';
import type { Operation } from './operation';

/** Opens #query=…&variables=… in a new tab. It never runs it, since every query is recorded. */
export function useLinkedOperation(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- a closure typed as a method
  const { addTab, queryEditor, variableEditor } = useEditorContext({ nonNull: true });
  const [linked, setLinked] = useState<Operation | null>(null);

  useEffect(() => {
    if (queryEditor === null || variableEditor === null) return undefined;
    const open = (): void => {
      const operation = takeFromAddress();
      if (operation === null) return;
      addTab();
      setLinked(operation);
    };
    open();
    window.addEventListener('hashchange', open);
    return () => window.removeEventListener('hashchange', open);
  }, [addTab, queryEditor, variableEditor]);

  // addTab takes no contents, and the editors are the new tab's only after a render.
  useEffect(() => {
    if (linked === null) return;
    queryEditor?.setValue(linked.query);
    variableEditor?.setValue(linked.variables);
    setLinked(null);
  }, [linked, queryEditor, variableEditor]);
}

/** Clears the fragment, or each reload would add the tab again. */
function takeFromAddress(): Operation | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const query = fragment.get('query');
  if (query === null) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return { query, variables: fragment.get('variables') ?? '' };
}
