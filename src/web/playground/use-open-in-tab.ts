import { useEditorContext, usePluginStore } from '@graphiql/react';
import { useLayoutEffect } from 'react';
import { isBlank, isSameOperation, type Operation, toOperation } from './operation';

export interface OpenRequest {
  /** This comes from a link, an example or a past query. It is null again once a tab shows it. */
  readonly wanted: Operation | null;
  readonly open: (operation: Operation | null) => void;
}

/** The operation is shown but not run, since the server would record the run. */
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
      // addTab takes no text. This effect runs again after it, and fills the blank tab.
      context.addTab();
      return;
    }
    // On a narrow screen the docs or history panel covers the editors (see playground.css).
    if (matchMedia('(max-width: 700px)').matches) panels.setVisiblePlugin(null);
    open(null);
  }, [context, panels, wanted, open]);
}
