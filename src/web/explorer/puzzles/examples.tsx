import type { ReactElement } from 'react';

interface Props<T> {
  readonly examples: Readonly<Record<string, T>>;
  readonly onPick: (example: T) => void;
}

export function Examples<T>({ examples, onPick }: Props<T>): ReactElement {
  return (
    <div className="row examples" role="group" aria-label="Examples">
      <span className="hint">Try</span>
      {Object.entries(examples).map(([name, example]) => (
        <button key={name} onClick={() => onPick(example)}>
          {name}
        </button>
      ))}
    </div>
  );
}
