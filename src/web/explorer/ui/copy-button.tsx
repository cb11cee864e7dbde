import { type ReactElement, useEffect, useState } from 'react';
import { Button } from './button';
import { commitTypedText } from './typed-text';

const FEEDBACK_MS = 1500;

interface Props {
  readonly label: string;
  /** Returns the text to copy. Pass undefined while it loads, and a click will wait for it. */
  readonly text: (() => string) | undefined;
}

export function CopyButton({ label, text }: Props): ReactElement {
  const [feedback, setFeedback] = useState<string | null>(null);
  useEffect(() => {
    if (feedback === null) return undefined;
    const timer = setTimeout(() => setFeedback(null), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  const copy = async (): Promise<void> => {
    if (text === undefined) return;
    // A copied link must include any text that is still being typed.
    commitTypedText();
    try {
      await navigator.clipboard.writeText(text());
      setFeedback('Copied');
    } catch {
      // Browsers offer the clipboard only to HTTPS and localhost.
      prompt('Copy this:', text());
    }
  };
  return (
    <Button aria-live="polite" waiting={text === undefined} onClick={() => void copy()}>
      {feedback ?? label}
    </Button>
  );
}
