import { type ReactElement, useEffect, useState } from 'react';

const FEEDBACK_MS = 1500;

export function CopyButton({ label, text }: { label: string; text: () => string }): ReactElement {
  const [feedback, setFeedback] = useState<string | null>(null);
  useEffect(() => {
    if (feedback === null) return undefined;
    const timer = setTimeout(() => setFeedback(null), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setFeedback('Copied');
    } catch {
      // Browsers offer the clipboard only to HTTPS and localhost.
      prompt('Copy this:', text());
    }
  };
  return (
    <button aria-live="polite" onClick={() => void copy()}>
      {feedback ?? label}
    </button>
  );
}
