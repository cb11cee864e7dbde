import { useEditorContext } from '@graphiql/react';
import { useEffect } from 'react';

/** On a phone the tabs scroll, and a new or restored one would be out of sight. */
export function useVisibleTab(): void {
  const { activeTabIndex } = useEditorContext({ nonNull: true });
  useEffect(() => {
    document.querySelector('.graphiql-tab-active')?.scrollIntoView({ block: 'nearest' });
  }, [activeTabIndex]);
}
