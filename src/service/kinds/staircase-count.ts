// staircaseCount counts the ways to climb a staircase. `steps` are the numbers of stairs that one
// step may climb, and `traps` are the stairs that must not be stepped on.
import { badInput, checkListed, checkRange, overLimit } from '../../errors.js';
import { plural, formatInteger, shorten } from '../../notation/text.js';
import { countByHalving, countStairByStair } from '../../solver/staircase/index.js';
import { checkModulus, describeCount, describeModulus, modulusOf } from '../input/modulus.js';
import type { Definition } from './definition.js';

type Args = {
  readonly stairs: number;
  readonly steps: readonly number[];
  readonly traps?: readonly number[] | null;
  readonly modulus?: string | null;
};
type Input = Args & { readonly traps?: readonly number[]; readonly modulus?: string };
export type StaircaseCountAnswer = { readonly count: string };

const MAX_EXACT_STAIRS = 1_000_000;
const MAX_STAIRS_WITH_TRAPS = 100_000;
const MAX_DIFFERENT_STEPS = 100;
/** A higher step is allowed only on a short staircase, which is climbed stair by stair. */
const MAX_HEIGHT = 100;
const MAX_STAIRS_WITH_ANY_HEIGHT = 10_000;

export const staircaseCountDefinition: Definition<Args, Input, StaircaseCountAnswer> = {
  kind: 'STAIRCASE_COUNT',
  solverVersion: '1',

  canonicalize: ({ stairs, steps, traps, modulus }) => ({
    stairs,
    steps: sortedSet(steps),
    traps: traps?.length ? sortedSet(traps) : undefined,
    modulus: modulus ?? undefined,
  }),

  check(input) {
    const { stairs, steps, traps = [] } = input;
    checkRange('stairs', stairs, 0);
    if (steps[0] === undefined)
      throw badInput('steps is empty. Give at least one height, such as [1, 2].');
    checkRange('Each height in steps', steps[0], 1);
    const stray = traps.find((trap) => trap < 1 || trap > stairs);
    if (stray !== undefined) {
      throw badInput(
        `traps has ${stray}, which is not a stair. The ground is 0, and the top is ${stairs}.`,
      );
    }
    checkModulus(input.modulus);
    checkSize(input);
  },

  isCheap: ({ stairs, steps, modulus = '' }) =>
    stairs <= 200 && (steps.at(-1) ?? 0) <= 10 && modulus.length <= 20,

  solve(input) {
    const { stairs, traps } = input;
    const steps = usableSteps(input);
    const count =
      traps === undefined && (steps.at(-1) ?? 0) <= MAX_HEIGHT
        ? countByHalving(stairs, steps, modulusOf(input))
        : countStairByStair(stairs, steps, traps ?? [], modulusOf(input));
    return { count: String(count) };
  },

  summarizeInput: ({ stairs, steps, traps, modulus }) =>
    `${plural(stairs, 'stair')} by steps of ${shorten(steps.slice(0, 20).join(', '), 40)}` +
    (traps === undefined ? '' : `, with ${plural(traps.length, 'trap')}`) +
    describeModulus(modulus),

  summarizeAnswer: ({ count }, { modulus }) => describeCount(count, 'way', modulus),
};

function sortedSet(numbers: readonly number[]): number[] {
  return [...new Set(Int32Array.from(numbers).sort())];
}

/** A step that is higher than the whole staircase is never taken. */
function usableSteps({ stairs, steps }: Input): number[] {
  return steps.filter((step) => step <= stairs);
}

function checkSize(input: Input): void {
  const { stairs, traps, modulus } = input;
  const steps = usableSteps(input);
  checkListed('steps', steps.length, MAX_DIFFERENT_STEPS, 'heights');
  const checkStairs = (most: number, condition: string, advice = ''): void => {
    if (stairs > most)
      throw overLimit(
        `stairs may be at most ${formatInteger(most)} ${condition}, but is ${stairs}.${advice}`,
      );
  };
  if ((steps.at(-1) ?? 0) > MAX_HEIGHT)
    checkStairs(MAX_STAIRS_WITH_ANY_HEIGHT, `with a step over ${MAX_HEIGHT} high`);
  if (traps !== undefined) checkStairs(MAX_STAIRS_WITH_TRAPS, 'with traps');
  if (modulus === undefined)
    checkStairs(MAX_EXACT_STAIRS, 'for an exact count', ' With a modulus it may be any Int.');
}
