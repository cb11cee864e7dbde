import { type ReactElement, useMemo } from 'react';
import { MAX_STAIRS_WITH_TRAPS } from '../../api/limits';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { formatInteger } from '../../ui/format';
import { parseWhole } from '../../ui/parse-whole';
import { useMedia } from '../../ui/use-media';
import type { PuzzleProps } from '../link';
import { MAX_COUNTED_STAIR, pickClimb, waysToEachStair } from './climbs';
import { Flight } from './flight';

export function StaircaseCard({ state, update }: PuzzleProps): ReactElement {
  const { stairs, steps, broken, modulus, climb = 0 } = state;
  const top = Math.max(stairs, 0);
  const span = Math.min(top, useMedia('(max-width: 1100px)') ? 10 : 20);
  // The stairs in view are `from` to `from + span`.
  const clampFrom = (stair: number): number => Math.max(0, Math.min(stair, top - span));
  const from = clampFrom(state.from ?? 0);
  const moveTo = (stair: number): void => update({ from: clampFrom(stair) });

  const ways = useMemo(() => waysToEachStair(stairs, steps, broken), [stairs, steps, broken]);
  const isCountedToTop = ways.length === top + 1;
  const landings = isCountedToTop ? pickClimb(ways, steps, climb) : [];
  const divisor = BigInt(modulus ?? 0);

  const toggleBroken = (stair: number): void =>
    update((now) => ({
      broken: now.broken.includes(stair)
        ? now.broken.filter((other) => other !== stair)
        : [...now.broken, stair].sort((a, b) => a - b),
    }));
  const destinations = { Ground: 0, Lower: from - span, Higher: from + span, Top: top };

  return (
    <section className="card stack" aria-label="Staircase">
      <div className="spread">
        <h2>
          {span === top
            ? 'The staircase'
            : `Stairs ${formatInteger(from)} to ${formatInteger(from + span)}`}
        </h2>
        <div className="row">
          <Button
            disabled={broken.length === 0 && 'No stair is broken.'}
            onClick={() => update({ broken: [] })}
          >
            Mend all
          </Button>
          <Button
            disabled={
              stairs > MAX_COUNTED_STAIR
                ? `A climb is drawn only on up to ${formatInteger(MAX_COUNTED_STAIR)} stairs.`
                : (ways.at(-1) ?? 0n) < 2n && 'There is no other climb.'
            }
            onClick={() => update((now) => ({ climb: (now.climb ?? 0) + 1 }))}
          >
            Another climb
          </Button>
        </div>
      </div>
      <Flight
        {...{ from, span, top, broken, landings }}
        ways={divisor > 0n ? ways.map((count) => count % divisor) : ways}
        onToggle={toggleBroken}
        onMove={moveTo}
      />
      {span < top && (
        <div className="row flight-controls" role="group" aria-label="Move along the staircase">
          {Object.entries(destinations).map(([name, stair]) => (
            <Button
              key={name}
              disabled={
                clampFrom(stair) === from && `The ${stair > from ? 'top' : 'ground'} is in view.`
              }
              onClick={() => moveTo(stair)}
            >
              {name}
            </Button>
          ))}
          <Field
            label="Go to stair"
            value=""
            inputMode="numeric"
            parse={(text) => (text === '' ? from + (span >> 1) : parseWhole(text, 0, top))}
            expected={`From 0 to ${formatInteger(top)}.`}
            onCommit={(stair) => moveTo(stair - (span >> 1))}
          />
        </div>
      )}
      <p className="hint">
        {top > MAX_STAIRS_WITH_TRAPS
          ? `Only a staircase of up to ${formatInteger(MAX_STAIRS_WITH_TRAPS)} stairs may have broken ones.`
          : 'Pick a stair to break or mend it.'}{' '}
        Each stair{top > MAX_COUNTED_STAIR && ` up to ${formatInteger(MAX_COUNTED_STAIR)}`} shows
        how many ways lead to it{divisor > 0n && ', under the modulus'}: the sum of the ways to the
        stairs that one step can come from. {landings.length > 1 && 'The arcs show one way up.'}
        {isCountedToTop &&
          landings.length === 0 &&
          `No climb reaches the top. The highest gets to stair ${ways.findLastIndex((count) => count > 0n)}.`}
      </p>
    </section>
  );
}
