import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { commitTypedText, cancelPendingCommit, setPendingCommit } from './typed-text';

interface Props<T> {
  readonly label: string;
  readonly value: string;
  readonly parse: (text: string) => T | undefined;
  /** This message appears if `parse` rejects the text by returning undefined. */
  readonly expected?: string;
  readonly placeholder?: string;
  readonly type?: 'search';
  /** Use this only for bare digits, as a phone's numeric keyboard has no sign, comma or letter. */
  readonly inputMode?: 'numeric';
  /** The callback is captured at the last keystroke, so state that it closes over may be stale. */
  readonly onCommit: (value: T) => void;
}

interface Draft {
  readonly text: string;
  /** The draft is dropped once the field's `value` is no longer this one. */
  readonly baseValue: string;
  readonly isInvalid?: true;
}

/**
 * A field commits its text (parses it and calls `onCommit`) on Enter, on blur, or when another
 * control is used. A commit at each keystroke would make the server record each one.
 */
export function Field<T>(props: Props<T>): ReactElement {
  const { label, value, parse, expected, onCommit, ...attributes } = props;
  const [draft, setDraft] = useState<Draft | null>(null);
  if (draft !== null && draft.baseValue !== value) setDraft(null);

  // A new `value` (after Back, say) or unmounting drops the draft, so its commit is cancelled too.
  const commit = useRef<() => void>(undefined);
  useLayoutEffect(() => () => cancelPendingCommit(commit.current), [value]);

  const onType = (text: string): void => {
    setDraft({ text, baseValue: value });
    commit.current = () => {
      const parsed = parse(text);
      setDraft(parsed === undefined ? { text, baseValue: value, isInvalid: true } : null);
      if (parsed !== undefined && text !== value) onCommit(parsed);
    };
    setPendingCommit(commit.current);
    // A search field's clear button empties it with no Enter to follow, so that commits at once.
    if (attributes.type === 'search' && text === '') commitTypedText();
  };
  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          {...attributes}
          value={draft?.text ?? value}
          aria-invalid={draft?.isInvalid}
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => onType(event.target.value)}
          onBlur={commitTypedText}
          onKeyDown={(event) => {
            if (event.key === 'Enter') commitTypedText();
          }}
        />
      </label>
      {draft?.isInvalid && <small role="alert">{expected}</small>}
    </div>
  );
}
