import { type ReactElement, useState } from 'react';

interface Props<T> {
  readonly label: string;
  readonly value: string;
  /** Undefined for text that will not do. */
  readonly parse: (text: string) => T | undefined;
  readonly expected?: string;
  readonly placeholder?: string;
  readonly type?: 'datetime-local';
  readonly onCommit: (value: T) => void;
}

/** Commits on Enter or on leaving, never on a keystroke, since each question is recorded. */
export function Field<T>({
  label,
  value,
  parse,
  expected,
  placeholder,
  type,
  onCommit,
}: Props<T>): ReactElement {
  const [draft, setDraft] = useState<{ text: string; of: string; isRefused?: true } | null>(null);
  if (draft !== null && draft.of !== value) setDraft(null);

  const commit = (): void => {
    if (draft === null) return;
    const parsed = parse(draft.text);
    setDraft(parsed === undefined ? { ...draft, isRefused: true } : null);
    if (parsed !== undefined && draft.text !== value) onCommit(parsed);
  };
  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          value={draft?.text ?? value}
          placeholder={placeholder}
          type={type}
          aria-invalid={draft?.isRefused}
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => setDraft({ text: event.target.value, of: value })}
          onBlur={commit}
          onKeyDown={(event) => {
            if (event.key === 'Enter') commit();
          }}
        />
      </label>
      {draft?.isRefused && <small role="alert">{expected}</small>}
    </div>
  );
}
