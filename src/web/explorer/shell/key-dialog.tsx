import { type ReactElement, useState } from 'react';
import { parseKey } from '../../saved-key';
import { sendOperation } from '../api/client';
import { codeOf } from '../api/error';
import { acceptKey, isKeyDialogOpen, keyProblem } from '../api/key';
import { useAction } from '../api/use-action';
import { useStore } from '../store';
import { Dialog } from '../ui/dialog';
import { RequestStatus } from '../ui/request-status';
import { CheckKeyDocument } from './generated';

export function KeyDialog(): ReactElement | null {
  return useStore(isKeyDialogOpen) ? <KeyForm /> : null;
}

function KeyForm(): ReactElement {
  const [text, setText] = useState('');
  const check = useAction(tryKey);
  const isSettled = !check.loading && !check.error;
  const refusal =
    check.data ?? (keyProblem.get() === 'refused' && 'The server no longer accepts your key.');
  return (
    <Dialog
      title="This server needs an API key"
      submitLabel="Use key"
      onSubmit={() => check.run(text)}
      onClose={() => isKeyDialogOpen.set(false)}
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
        The playground uses this key too. It is kept until this tab closes, and is never part of a
        link.
      </p>
    </Dialog>
  );
}

/** Starts to use the key, or returns the reason why it cannot be used. */
async function tryKey(signal: AbortSignal, text: string): Promise<string | undefined> {
  const key = parseKey(text);
  if (key === null) return 'A key has only ASCII letters, digits and punctuation, and no spaces.';
  try {
    await sendOperation(CheckKeyDocument, {}, signal, key);
  } catch (error) {
    if (codeOf(error) === 'UNAUTHENTICATED') return 'The server did not accept that key.';
    throw error;
  }
  acceptKey(key);
  return undefined;
}
