import { expect } from 'vitest';
import { definitionOf } from '../../../src/service/kinds/index.js';
import { readQuestion } from '../../../src/service/question.js';
import { scatteredPuzzle, seededRandom } from '../../support/oracles/boards.js';
import { randomLeaper, randomOneWay } from '../../support/oracles/pieces.js';

/** Answers as the server does, but without threads or storage. */
export function answer(kind: string, args: any): any {
  const { outcome, text } = readQuestion(definitionOf(kind), args);
  expect(outcome?.error, JSON.stringify(args)).toBeUndefined();
  return outcome?.text.parse() ?? definitionOf(kind).solve(text.parse() as any);
}

/** Every fifth puzzle is for the knight. The others take leapers and one-way pieces in turn. */
export function puzzles(count: number, side: number, reach = 4) {
  return Array.from({ length: count }, (_, seed) => {
    const random = seededRandom(seed + 1);
    const board = { rows: 1 + random(side), cols: 1 + random(side) };
    const { asList, asMap, start, end } = scatteredPuzzle(random, board, random(4) * 10);
    const piece =
      seed % 5 === 4
        ? undefined
        : (seed % 2 ? randomOneWay : randomLeaper)(random, 1 + random(reach));
    return { random, terrain: { ...(random(2) ? asList : asMap), piece }, start, end };
  });
}
