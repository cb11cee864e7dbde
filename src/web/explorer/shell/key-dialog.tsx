import { useReactiveVar } from '@apollo/client/react';
import { type ReactElement, useState } from 'react';
import { apiKey, isKeyNeeded, setApiKey } from '../api/key';
import { Dialog } from '../ui/dialog';

export function KeyDialog(): ReactElement | null {
  return useReactiveVar(isKeyNeeded) ? <KeyForm /> : null;
}

function KeyForm(): ReactElement {
  const [text, setText] = useState('');
  return (
    <Dialog
      title="This server needs an API key"
      action="Use key"
      onSubmit={() => setApiKey(text.trim())}
      onClose={() => isKeyNeeded(false)}
    >
      {apiKey() !== null && (
        <p role="alert" className="notice bad">
          The server did not accept that key.
        </p>
      )}
      <label className="field">
        API key
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <p className="hint">It is kept until this tab closes, and is never part of a link.</p>
    </Dialog>
  );
}
