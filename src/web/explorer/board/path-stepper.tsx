import type { ReactElement } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { grouped } from '../ui/format';
import { parsePathNumber } from './model/listing';

export type Step = (index: bigint, total: bigint) => bigint;

interface Props {
  readonly index: bigint;
  /** Unknown while the paths are being counted, when nothing can be stepped to. */
  readonly total: bigint | undefined;
  readonly onStep: (step: Step) => void;
  readonly onPick: (index: bigint) => void;
}

/** Picks one of the shortest paths. */
export function PathStepper({ index, total, onStep, onPick }: Props): ReactElement {
  const hasEarlier = total !== undefined && index > 0n;
  const hasLater = total !== undefined && index + 1n < total;
  return (
    <div className="stepper">
      <Field
        label="Path number"
        value={grouped(index + 1n)}
        parse={parsePathNumber}
        expected="A whole number, from 1."
        onCommit={onPick}
      />
      <Button aria-label="First path" disabled={!hasEarlier} onClick={() => onStep(() => 0n)}>
        «
      </Button>
      <Button
        aria-label="Previous path"
        disabled={!hasEarlier}
        onClick={() => onStep((now) => now - 1n)}
      >
        ‹
      </Button>
      <Button aria-label="Next path" disabled={!hasLater} onClick={() => onStep((now) => now + 1n)}>
        ›
      </Button>
      <Button
        aria-label="Last path"
        disabled={!hasLater}
        onClick={() => onStep((_, all) => all - 1n)}
      >
        »
      </Button>
    </div>
  );
}
