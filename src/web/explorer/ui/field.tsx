import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { commitTypedText, cancelPendingCommit, setPendingCommit } from './typed-text';

interface Props<T> {
  readonly label: string;
  readonly value: string;
  /** Undefined for text that will not do. */
  readonly parse: (text: string) => T | undefined;
  readonly expected?: string;
  readonly placeholder?: string;
  readonly type?: 'search';
  /** Only where digits alone will do: a phone's numeric keyboard has no sign, comma or letter. */
  readonly inputMode?: 'numeric';
  /** Called later than the render that gave it, so it must not build on that render's state. */
  readonly onCommit: (value: T) => void;
}

/** Commits on Enter, on leaving or at the next edit. Never on a keystroke: each question is recorded. */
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
  const draft = useRef<() => void>(undefined);
  useLayoutEffect(() => () => cancelPendingCommit(draft.current), [value]);

  const onType = (text: string): void => {
    setTyped({ text, over: value });
    draft.current = () => {
      const parsed = parse(text);
      setTyped(parsed === undefined ? { text, over: value, isRefused: true } : null);
      if (parsed !== undefined && text !== value) onCommit(parsed);
    };
    setPendingCommit(draft.current);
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
