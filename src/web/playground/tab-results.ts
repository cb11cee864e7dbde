// GraphiQL shows a result in whichever tab is open when it arrives, and drops it if another tab has
// run since. So it is never given one: each result waits here until its own tab is open.
import { useEditorContext, useExecutionContext } from '@graphiql/react';
import { useLayoutEffect } from 'react';
import { fetcher } from './fetcher';

/** Tells GraphiQL's own request for the schema from a tab's. */
export const SCHEMA_QUERY = 'PlaygroundIntrospectionQuery';

interface Run {
  result?: string;
}

/** By the tab's id: its latest run, until the result has been shown. */
const runs = new Map<string, Run>();

let openTab: { readonly id: string; readonly showResult: () => void } | undefined;

export const tabFetcher: typeof fetcher = (request, options) => {
  if (request.operationName === SCHEMA_QUERY || openTab === undefined) {
    return fetcher(request, options);
  }
  const run: Run = {};
  runs.set(openTab.id, run);
  void fetcher(request, options)
    .catch((error: unknown) => ({ errors: [{ message: (error as Error).message }] }))
    .then((result) => {
      run.result = JSON.stringify(result, null, 2);
      openTab?.showResult();
    });
  return new Promise(() => undefined);
};

export function useTabResults(): void {
  const editor = useEditorContext({ nonNull: true });
  const execution = useExecutionContext({ nonNull: true });
  const id = editor.tabs[editor.activeTabIndex]?.id ?? '';

  useLayoutEffect(() => {
    const showResult = (): void => {
      const response = runs.get(id)?.result;
      if (response === undefined) return;
      runs.delete(id);
      execution.stop();
      editor.responseEditor?.setValue(response);
      editor.updateActiveTabValues({ response });
    };
    openTab = { id, showResult };
  });

  useLayoutEffect(() => {
    // GraphiQL has one spinner for all tabs, and no way to start it again.
    execution.stop();
    if (runs.has(id)) editor.responseEditor?.setValue('Waiting for the server…');
    openTab?.showResult();
  }, [id]);
}
