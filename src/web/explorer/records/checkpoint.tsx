import type { ReactElement } from 'react';
import { sendOperation } from '../api/client';
import { useAction } from '../api/use-action';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { plural } from '../ui/format';
import { RequestStatus } from '../ui/request-status';
import { SignedCheckpointDocument } from './generated';
import { saveFile } from './save-file';

/** Signing waits for a click, since the first request may make the server create its key file. */
export function Checkpoint(): ReactElement {
  const signing = useAction((signal) => sendOperation(SignedCheckpointDocument, {}, signal));
  const signed = signing.data?.signedCheckpoint;
  return (
    <>
      <p className="hint">
        Keep a signed checkpoint elsewhere. It later proves that the history was cut short or
        rewritten, if it ever is.
      </p>
      <div className="row">
        <Button disabled={signing.loading} onClick={() => signing.run()}>
          Get a signed checkpoint
        </Button>
      </div>
      <RequestStatus request={signing} activity="Signing" />
      {signed && (
        <>
          <TextToKeep
            title={`Checkpoint of ${plural(signed.size, 'record')}`}
            noun="checkpoint"
            file={`checkpoint-${signed.size}.txt`}
            text={signed.note}
          />
          <TextToKeep
            title="Verifier key"
            noun="key"
            file="verifier.txt"
            text={signed.verifierKey}
          />
          <p className="hint">
            This is the key that the server says it has. Learn it once, in a way that you trust,
            such as from the operator. A key that comes with a proof proves nothing: a forger would
            send their own.
          </p>
        </>
      )}
    </>
  );
}

type Props = Readonly<Record<'title' | 'noun' | 'file' | 'text', string>>;

function TextToKeep({ title, noun, file, text }: Props): ReactElement {
  return (
    <figure className="stored">
      <figcaption>{title}</figcaption>
      <pre tabIndex={0}>{text}</pre>
      <div className="row">
        <Button onClick={() => saveFile(file, new Blob([text]))}>Download {noun}</Button>
        <CopyButton label={`Copy ${noun}`} text={() => text} />
      </div>
    </figure>
  );
}
