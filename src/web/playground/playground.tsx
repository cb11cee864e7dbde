import { GraphiQL } from 'graphiql';
import type { ReactElement } from 'react';
import { examples } from './examples';
import { fetcher } from './fetcher';
import { savedTabs, storage } from './storage';
import { useLinkedOperation } from './use-linked-operation';
import { useNewestId } from './use-newest-id';
import { useSharedHeaders } from './use-shared-headers';

const drafts = savedTabs().filter(({ query }) => !examples.some((tab) => tab.query === query));
const tabs = [...examples, ...drafts];

export function Playground(): ReactElement {
  return (
    <GraphiQL
      fetcher={fetcher}
      storage={storage}
      defaultTabs={tabs}
      // GraphiQL would open the first of defaultTabs without its variables.
      variables={tabs[0]?.variables}
      // An empty string would bring back GraphiQL's own long welcome.
      defaultQuery={'\n'}
      defaultEditorToolsVisibility="variables"
      isHeadersEditorEnabled
      shouldPersistHeaders={false}
    >
      <GraphiQL.Logo>KnightQL</GraphiQL.Logo>
      <Behaviour />
    </GraphiQL>
  );
}

/** These hooks need GraphiQL's context, which only its children can reach. */
function Behaviour(): null {
  useSharedHeaders();
  useLinkedOperation();
  useNewestId();
  return null;
}
