import { useEditorContext, usePluginStore } from '@graphiql/react';
import { useLayoutEffect } from 'react';
import { isBlank, isSameOperation, type Operation, toOperation } from './operation';

export interface OpenRequest {
  /** This is the operation to open. It is null again once a tab shows it. */
  readonly wanted: Operation | null;
  readonly open: (operation: Operation | null) => void;
}

/**
 * Opens a link, an example or a past query in the tab that already holds it, or else in a new one.
 * Nothing is run, since every query is recorded.
 */
export function useOpenInTab({ wanted, open }: OpenRequest): void {
  const context = useEditorContext({ nonNull: true });
  const panels = usePluginStore();

  useLayoutEffect(() => {
    const { tabs, activeTabIndex, queryEditor, variableEditor } = context;
    if (wanted === null || queryEditor === null || variableEditor === null) return;
    const index = tabs.findIndex((tab) => isSameOperation(toOperation(tab), wanted));
    if (index >= 0) {
      if (index !== activeTabIndex) context.changeTab(index);
    } else if (isBlank(toOperation(tabs[activeTabIndex]))) {
      queryEditor.setValue(wanted.query);
      variableEditor.setValue(wanted.variables);
      context.updateActiveTabValues(wanted);
    } else {
      // addTab takes no text, so the next render fills the tab.
      context.addTab();
      return;
    }
    // At this width playground.css lays the docs and the history over the editors.
    if (matchMedia('(max-width: 700px)').matches) panels.setVisiblePlugin(null);
    open(null);
  }, [context, panels, wanted, open]);
}
