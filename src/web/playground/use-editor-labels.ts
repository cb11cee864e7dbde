import { useEditorContext } from '@graphiql/react';
import { useEffect } from 'react';

/** GraphiQL gives its editors no names for screen readers. */
export function useEditorLabels(): void {
  const { queryEditor, variableEditor, headerEditor, responseEditor } = useEditorContext({
    nonNull: true,
  });
  useEffect(() => {
    queryEditor?.setOption('screenReaderLabel', 'Query');
    variableEditor?.setOption('screenReaderLabel', 'Variables');
    headerEditor?.setOption('screenReaderLabel', 'Headers');
    responseEditor?.setOption('screenReaderLabel', 'Result');
  }, [queryEditor, variableEditor, headerEditor, responseEditor]);
}
