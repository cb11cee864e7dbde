import type { ReactElement } from 'react';
import { apiKey, forgetKey, isKeyDialogOpen, keyProblem } from '../api/key';
import { useStore } from '../store';
import { useViewer } from './use-viewer';

export function KeyButton(): ReactElement | null {
  const hasKey = useStore(apiKey) !== null;
  const isNeeded = useStore(keyProblem) !== null;
  if (isNeeded) {
    return (
      <button className="primary" onClick={() => isKeyDialogOpen.set(true)}>
        Enter key
      </button>
    );
  }
  return hasKey ? <KeyInUse /> : null;
}

function KeyInUse(): ReactElement {
  const caller = useViewer()?.caller;
  return (
    <>
      {caller && (
        <span className="key-name" title={caller}>
          Key: <b>{caller}</b>
        </span>
      )}
      <button onClick={forgetKey}>Forget key</button>
    </>
  );
}
