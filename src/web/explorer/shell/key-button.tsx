import { useReactiveVar } from '@apollo/client/react';
import type { ReactElement } from 'react';
import { apiKey, isKeyDialogOpen, keyNeed, needKey } from '../api/key';

/** Shows nothing for a server that has no keys. */
export function KeyButton(): ReactElement | null {
  const hasKey = useReactiveVar(apiKey) !== null;
  const isNeeded = useReactiveVar(keyNeed) !== null;
  if (isNeeded) {
    return (
      <button className="primary" onClick={() => isKeyDialogOpen(true)}>
        Enter key
      </button>
    );
  }
  return hasKey ? <button onClick={() => needKey('missing')}>Forget key</button> : null;
}
