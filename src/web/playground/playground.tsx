import { GraphiQL } from 'graphiql';
import type { ReactElement } from 'react';
import { serverUrl } from '../server-url';
import { restoredTabs } from './drafts';
import { storage } from './storage';
import { SCHEMA_QUERY, tabFetcher, useTabResults } from './tab-results';
import { useKey } from './use-key';
import { useLinkedOperation } from './use-linked-operation';
import { useNewestId } from './use-newest-id';
import { useSavedTabs } from './use-saved-tabs';
import { useSharedHeaders } from './use-shared-headers';
import { useVisibleTab } from './use-visible-tab';

const tabs = restoredTabs();

export function Playground(): ReactElement {
  return (
    <GraphiQL
      fetcher={tabFetcher}
      introspectionQueryName={SCHEMA_QUERY}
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
      <GraphiQL.Logo>
        <a className="graphiql-logo-link" href={serverUrl('')} title="Open the explorer">
          KnightQL
        </a>
      </GraphiQL.Logo>
      <Behaviour />
    </GraphiQL>
  );
}

/** These hooks need GraphiQL's context, which only its children can reach. */
function Behaviour(): null {
  useSharedHeaders();
  useKey();
  useTabResults();
  useSavedTabs();
  useLinkedOperation();
  useNewestId();
  useVisibleTab();
  return null;
}
