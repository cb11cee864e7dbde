import { GraphiQL } from 'graphiql';
import { type ReactElement, useEffect, useState } from 'react';
import { Masthead } from '../explorer/shell/masthead';
import { serverUrl } from '../server-url';
import { ExamplesMenu } from './examples-menu';
import { fetcher } from './fetcher';
import { type Operation, toOperation } from './operation';
import { prettify } from './prettify';
import { RUN_ONCE } from './run-once';
import { initialOpenTab, saveTabs } from './saved-tabs';
import { storage } from './storage';
import { useEditorLabels } from './use-editor-labels';
import { useHeaders } from './use-headers';
import { useHistoryPanel } from './use-history-panel';
import { type OpenRequest, useOpenInTab } from './use-open-in-tab';
import { useTabIsolation } from './use-tab-isolation';

export function Playground(): ReactElement {
  const [wanted, open] = useState(takeOperationFromUrl);
  useEffect(() => {
    const follow = (): void => open(takeOperationFromUrl());
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, []);

  return (
    <>
      <Masthead linkTo={(view) => serverUrl(`#${view}`)}>
        <ExamplesMenu onPick={open} />
      </Masthead>
      <main {...RUN_ONCE}>
        <GraphiQL
          fetcher={fetcher}
          storage={storage}
          // These two choose the active tab: GraphiQL selects the stored one that has this text.
          query={initialOpenTab?.query}
          variables={initialOpenTab?.variables}
          onTabChange={saveTabs}
          onPrettifyQuery={prettify}
          // New tabs start blank. An empty string would bring up GraphiQL's welcome text.
          defaultQuery={'\n'}
          defaultEditorToolsVisibility="variables"
          shouldPersistHeaders={false}
          forcedTheme="system"
        >
          <GraphiQLHooks wanted={wanted} open={open} />
        </GraphiQL>
      </main>
    </>
  );
}

/** These hooks need GraphiQL's context, which only its children can reach. */
function GraphiQLHooks(openRequest: OpenRequest): null {
  useEditorLabels();
  useHeaders();
  useTabIsolation();
  useOpenInTab(openRequest);
  useHistoryPanel(openRequest.open);
  return null;
}

/** Reads #query=…&variables=… from the URL, and removes it so that a reload does not reopen it. */
function takeOperationFromUrl(): Operation | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has('query')) return null;
  history.replaceState(null, '', location.pathname + location.search);
  return toOperation(Object.fromEntries(fragment));
}
