import type { ReactElement } from 'react';
import { MAX_INT } from '../../api/limits';
import { Field } from '../../ui/field';
import { formatInteger } from '../../ui/format';
import { ModulusField } from '../../ui/modulus-field';
import { parseInt32, parseInt32List } from '../../ui/parse-whole';
import { Examples } from '../examples';
import type { PuzzleProps, PuzzlesState } from '../link';

/** Picking an example resets these, unless the example sets them. */
const BASE = { steps: [1, 2], broken: [], modulus: undefined, from: undefined, climb: undefined };

const EXAMPLES: Record<string, Partial<PuzzlesState>> = {
  Fibonacci: { stairs: 10 },
  'Mind the gaps': { stairs: 16, steps: [1, 2, 3], broken: [4, 5, 9, 12, 13] },
  'Primes only': { stairs: 20, steps: [2, 3, 5, 7] },
  'A million stairs': { stairs: 1_000_000 },
};

export function StaircaseFields({ state, update }: PuzzleProps): ReactElement {
  const resize = (stairs: number): void =>
    update(({ broken }) => ({ stairs, broken: broken.filter((stair) => stair <= stairs) }));
  return (
    <>
      <div className="fields pairs">
        <Field
          label="Stairs"
          value={String(state.stairs)}
          inputMode="numeric"
          parse={parseInt32}
          expected={`A whole number, up to ${formatInteger(MAX_INT)}.`}
          onCommit={resize}
        />
        <Field
          label="Steps"
          value={state.steps.join(', ')}
          parse={(text) => (/\d/.test(text) ? parseSortedSet(text) : undefined)}
          expected="Step heights such as 1, 2. Put a space after each comma."
          onCommit={(steps) => update({ steps })}
        />
        <Field
          label="Broken stairs"
          value={state.broken.join(', ')}
          placeholder="None"
          parse={parseSortedSet}
          expected="Stairs such as 4, 1500, with a space after each comma."
          onCommit={(broken) => update({ broken })}
        />
        <ModulusField value={state.modulus} onCommit={(modulus) => update({ modulus })} />
      </div>
      <Examples examples={EXAMPLES} onPick={(example) => update({ ...BASE, ...example })} />
    </>
  );
}

function parseSortedSet(text: string): number[] | undefined {
  // Text such as "1,500" is refused, since it could be one number or two.
  if (/\d,\d{3}\b/.test(text)) return undefined;
  const numbers = parseInt32List(text);
  return numbers && [...new Set(numbers)].sort((a, b) => a - b);
}
