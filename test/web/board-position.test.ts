import { describe, expect, it } from 'vitest';
import { definitionOf } from '../../src/service/kinds/index.js';
import { parseBoardLink } from '../../src/web/explorer/board/model/link.js';
import { parseSquare } from '../../src/web/explorer/board/model/square.js';
import { trapsToSend, captureOnRoute } from '../../src/web/explorer/board/model/state.js';
import { routeVariables, terrainVariables } from '../../src/web/explorer/board/model/variables.js';

const OPENING = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const QUEEN = '8/8/8/3q4/8/8/8/7N';

const canonical = (args: object): object => definitionOf('SHORTEST_ROUTE').canonicalize(args);

describe('the Board page', () => {
  it.each([
    [OPENING, 'start=g1&end=e2', false],
    [OPENING, 'start=g1&end=e7', false],
    [OPENING, 'start=g8&end=g8&stops=e2+e7', false],
    [OPENING, 'start=e4&end=e2&stops=e7', false],
    [OPENING, 'start=g1&end=e7&stops=e4&avoid=black', false],
    [QUEEN, 'start=h1&end=d5&avoid=black', false],
    [QUEEN, 'start=h1&end=d1&stops=d5&finish=stop&avoid=black', false],
    [QUEEN, 'start=h1&end=d1&stops=d5&avoid=black', true],
    [QUEEN, 'start=h1&end=d5&stops=d1&avoid=black', true],
  ])('reads %s with %s as the API does', (fen, search, isRefused) => {
    const state = parseBoardLink(`?show=route&fen=${fen}&${search}`);
    const { board, position } = state.scene;
    const route = routeVariables(state);
    const direct = { ...route, fen, avoidAttacksBy: position?.avoid?.toUpperCase() };
    expect(captureOnRoute(state) !== undefined).toBe(isRefused);
    if (isRefused) return expect(() => canonical(direct)).toThrow('one leg at a time');
    const terrain = terrainVariables(board, trapsToSend(state), state.piece);
    expect(canonical({ ...route, ...terrain })).toEqual(canonical(direct));
  });

  it('reads a move only where it cannot be a square', () => {
    expect(parseSquare('Nbd2', { rows: 8, cols: 8 })).toEqual({ row: 1, col: 3 });
    expect(parseBoardLink('?end=Nf3').scene.end).toEqual({ row: 2, col: 5 });
    expect(parseSquare('Nf3', { rows: 500, cols: 500 })).toBeUndefined();
    expect(parseSquare('Nf3', 'infinite')).toBeUndefined();
  });
});
