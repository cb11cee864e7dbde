import { useReactiveVar } from '@apollo/client/react';
import { type ReactElement, useState } from 'react';
import { parseKey } from '../../saved-key';
import { acceptKey, isKeyAccepted, isKeyDialogOpen, keyNeed } from '../api/key';
import { useAction } from '../api/use-action';
import { Dialog } from '../ui/dialog';
import { RequestStatus } from '../ui/request-status';

export function KeyDialog(): ReactElement | null {
  return useReactiveVar(isKeyDialogOpen) ? <KeyForm /> : null;
}

/** It closes only when the server has accepted the key, or on Cancel. */
function KeyForm(): ReactElement {
  const [text, setText] = useState('');
  const check = useAction(tryKey);
  const isSettled = !check.loading && check.error === undefined;
  const refusal =
    check.last?.output ?? (keyNeed() === 'refused' && 'The server no longer accepts your key.');
  return (
    <Dialog
      title="This server needs an API key"
      action="Use key"
      onSubmit={() => check.run(text)}
      onClose={() => isKeyDialogOpen(false)}
    >
      <label className="field">
        API key
        <input
          type="password"
          required
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <RequestStatus request={check} activity="Checking the key" />
      {isSettled && refusal && (
        <p role="alert" className="notice bad">
          {refusal}
        </p>
      )}
      <p className="hint">
        The playground uses it too. It is kept until this tab closes, and is never part of a link.
      </p>
    </Dialog>
  );
}

/** Starts to use the key, or says why not. */
async function tryKey(text: string, signal: AbortSignal): Promise<string | undefined> {
  const key = parseKey(text);
  if (key === null) return 'A key has only ASCII letters, digits and punctuation, and no spaces.';
  if (!(await isKeyAccepted(key, signal))) return 'The server did not accept that key.';
  acceptKey(key);
  return undefined;
}
