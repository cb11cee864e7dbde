import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { commitTypedText, cancelPendingCommit, setPendingCommit } from './typed-text';

interface Props<T> {
  readonly label: string;
  readonly value: string;
  /** Returns undefined for invalid text. */
  readonly parse: (text: string) => T | undefined;
  readonly expected?: string;
  readonly placeholder?: string;
  readonly type?: 'search';
  /** Use this only for bare digits, as a phone's numeric keyboard has no sign, comma or letter. */
  readonly inputMode?: 'numeric';
  /** This may be called after later renders, so it must not rely on its own render's state. */
  readonly onCommit: (value: T) => void;
}

/** Commits on Enter, on blur or at the next edit. A commit on each key would make many records. */
export function Field<T>({
  label,
  value,
  parse,
  expected,
  placeholder,
  type,
  inputMode,
  onCommit,
}: Props<T>): ReactElement {
  const [typed, setTyped] = useState<{ text: string; over: string; isRefused?: true } | null>(null);
  if (typed !== null && typed.over !== value) setTyped(null);

  // Text that has left the screen, as at Back, must not be committed by a later gesture.
  const commit = useRef<() => void>(undefined);
  useLayoutEffect(() => () => cancelPendingCommit(commit.current), [value]);

  const onType = (text: string): void => {
    setTyped({ text, over: value });
    commit.current = () => {
      const parsed = parse(text);
      setTyped(parsed === undefined ? { text, over: value, isRefused: true } : null);
      if (parsed !== undefined && text !== value) onCommit(parsed);
    };
    setPendingCommit(commit.current);
    // A search field's own button empties it, and no Enter follows.
    if (type === 'search' && text === '') commitTypedText();
  };
  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          value={typed?.text ?? value}
          placeholder={placeholder}
          type={type}
          inputMode={inputMode}
          aria-invalid={typed?.isRefused}
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => onType(event.target.value)}
          onBlur={commitTypedText}
          onKeyDown={(event) => {
            if (event.key === 'Enter') commitTypedText();
          }}
        />
      </label>
      {typed?.isRefused && <small role="alert">{expected}</small>}
    </div>
  );
}
