import { useEditorContext, useSchemaStore } from '@graphiql/react';
import { useEffect } from 'react';
import { fetcher } from './fetcher';
import type { Operation } from './operation';
import { parseObject } from './parse-object';

const NEWEST_ID = 'query NewestId { history(first: 1) { edges { node { id } } } }';

interface NewestId {
  history: { edges: { node: { id: string } }[] } | null;
}

/** Variables that were given an id, and their text before that. */
const filled = new Map<string, string>();

/** An id that was filled in is no edit of the user's, and the next visit should get a newer one. */
export function withoutNewestId({ query, variables }: Operation): Operation {
  return { query, variables: filled.get(variables) ?? variables };
}

/** When a tab opens with "id": "" in its variables, writes the newest record's id there. */
export function useNewestId(): void {
  const { tabs, activeTabIndex, variableEditor, headerEditor } = useEditorContext({
    nonNull: true,
  });
  // A schema that has loaded again means a new key, which may read what the last could not.
  const { schema } = useSchemaStore();
  const tabId = tabs[activeTabIndex]?.id;

  useEffect(() => {
    if (variableEditor === null) return undefined;
    const text = variableEditor.getValue();
    const variables = parseObject(text);
    const headers = parseObject(headerEditor?.getValue() ?? '');
    if (variables?.id !== '' || headers === null) return undefined;

    let active = true;
    void newestId(headers).then((id) => {
      // The user may have typed or left the tab in the meantime.
      if (id === null || !active || variableEditor.getValue() !== text) return;
      const withId = JSON.stringify({ ...variables, id }, null, 2);
      filled.set(withId, text);
      variableEditor.setValue(withId);
    });
    return () => {
      active = false;
    };
  }, [tabId, schema, variableEditor, headerEditor]);
}

async function newestId(headers: Record<string, unknown>): Promise<string | null> {
  try {
    const { data } = await fetcher({ query: NEWEST_ID }, { headers });
    return (data as NewestId | null | undefined)?.history?.edges[0]?.node.id ?? null;
  } catch {
    // Running the tab will show what is wrong.
    return null;
  }
}
