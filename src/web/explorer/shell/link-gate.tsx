import { type ReactNode, useMemo } from 'react';
import { quote } from '../../../notation/text.js';
import { Button } from '../ui/button';
import { linkTo, type View } from './link';
import { changeView } from './router';
import { parseViewLink } from './view-questions';

interface Props {
  readonly view: View;
  readonly search: string;
  readonly children: ReactNode;
}

/**
 * Shows a notice in place of a view whose link has an unreadable parameter. Ignoring the parameter
 * would ask, and record in the history, a question that the link's author did not mean.
 */
export function LinkGate({ view, search, children }: Props): ReactNode {
  const { unread } = useMemo(() => parseViewLink(view, search), [view, search]);
  if (unread.length === 0) return children;
  const parts = unread.map(([name, text]) => `${name} ${quote(text)}`);
  const params = new URLSearchParams(search);
  for (const [name] of unread) params.delete(name);
  return (
    <p role="alert" className="notice bad">
      Nothing has been asked, as this link’s {parts.join(' and its ')} cannot be read.
      <Button
        focusParentOnClick
        onClick={() => changeView(linkTo(view, Object.fromEntries(params)))}
      >
        Ask without {parts.length === 1 ? 'it' : 'them'}
      </Button>
    </p>
  );
}
