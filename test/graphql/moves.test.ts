import { describe, expect, it } from 'vitest';
import { at, computation, replay, shortestPath } from '../support/operations.js';
import { startSharedServer } from '../support/server.js';

const { ask, refusal } = await startSharedServer();

const square = (name: string): string => `{ name: "${name}" }`;
const squares = (names: string): string => `[${names.split(' ').map(square).join()}]`;
const ends = (start: string, end: string): string => `start: ${square(start)}, end: ${square(end)}`;
const checkPath = (path: string, end: string, rest = ''): string =>
  `checkPath(path: ${squares(path)}, end: ${square(end)}, ${rest})`;

async function expectAnswer(field: string, answer: object): Promise<void> {
  expect(await ask(`{ ${field} { ${Object.keys(answer).join(' ')} } }`)).toEqual(answer);
}

async function expectRefusal(field: string, message: RegExp): Promise<void> {
  expect(await refusal(`{ ${field} { summary } }`)).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringMatching(message),
  });
}

describe('a move that could be a square', () => {
  const inputOf = async (board: object, end: object): Promise<unknown> => {
    const variables = { board, start: at(0, 0), end };
    const { computationId: id } = await ask(shortestPath('computationId'), variables);
    return (await ask(computation('input'), { id })).input;
  };

  it.each([
    ['size: 500', 'Na1', /a move to a1 or the square na1\. Write one of those/],
    ['size: 370', 'Nf3', /a move to f3 or the square nf3/],
    ['infinite: true', 'Nf3', /a move to f3 or the square nf3/],
    ['infinite: true', 'Nxf3', /a move to f3 or the square nxf3/],
    ['infinite: true', 'Nbd2', /ambiguous/],
  ])('is refused on { %s } as %s', (board, name, message) =>
    expectRefusal(`shortestPath(board: { ${board} }, ${ends('a1', name)})`, message),
  );

  it.each([
    `shortestPath(BOARD, ${ends('Nf3', 'a1')})`,
    `shortestPath(BOARD, ${ends('a1', 'b3')}, traps: ${squares('Nf3')})`,
    `shortestRoute(BOARD, ${ends('a1', 'b3')}, stops: ${squares('Nf3')})`,
    checkPath('g1 Nf3', 'f3', 'BOARD'),
  ])('is refused in %s', (field) =>
    expectRefusal(field.replace('BOARD', 'board: { size: 500 }'), /"Nf3" is ambiguous/),
  );

  it.each([
    [{ size: 369 }, { name: 'Nf3' }, at(2, 5)],
    [{ rows: 500, cols: 8 }, { name: 'Nf3' }, at(2, 5)],
    [{ size: 500 }, { name: 'Nxf3' }, at(2, 5)],
    [{ size: 500 }, { name: 'nf3' }, at(2, 369)],
    [{ size: 500 }, { name: 'NF3' }, at(2, 369)],
    [{ size: 500 }, { name: 'Nf3', ...at(2, 5) }, at(2, 5)],
    [{ size: 500 }, { name: 'Nf3', ...at(2, 369) }, at(2, 369)],
    [{ infinite: true }, { name: '♘f3' }, at(2, 5)],
    [{ infinite: true }, { name: 'N1f3' }, at(2, 5)],
    [{ infinite: true }, { name: 'Nf3+' }, at(2, 5)],
    [{ infinite: true }, { name: 'Ng1-f3' }, at(2, 5)],
  ])('is not one on %j as %j', async (board, given, end) => {
    expect(await inputOf(board, given)).toMatchObject({ end });
  });
});

describe('a path of moves', () => {
  it('counts the first move from its origin', async () => {
    const field = checkPath('Nb1-a3 Na3-c4 Nc4-e3 Ne3-d5', 'd5');
    await expectAnswer(field, { legal: true, optimal: false, fewestMoves: 2 });
    const { computationId: id } = await ask(`{ ${field} { computationId } }`);
    expect((await ask(computation('input'), { id })).input).toMatchObject({
      start: at(0, 1),
      path: [at(0, 1), at(2, 0), at(3, 2), at(2, 4), at(4, 3)],
    });
    expect(await ask(replay(), { id })).toEqual({ outcome: 'IDENTICAL' });
  });

  it.each([
    ['Nb1-c3 Nc3xd5+', ''],
    ['♘b1c3 Nd5', ''],
    ['b1 Nb1-c3 Ncd5', ''],
    ['Nb1 Nc3 N3d5', ''],
    ['Nb1-c3 d5', `start: ${square('b1')}`],
    ['Nbc3 d5', `start: ${square('b1')}`],
    ['N1c3 d5', 'trapMap: [".S...", ".....", ".....", ".....", "....."]'],
  ])('%s is two moves from b1 (%s)', (path, rest) =>
    expectAnswer(checkPath(path, 'd5', rest), { optimal: true, fewestMoves: 2 }),
  );

  it.each([
    ['b1 Ng1-c3', '', /path\[1\] "Ng1-c3" starts on g1, but the piece is on b1/],
    ['b1 Ngc3', '', /starts on g1, but the piece is on b1/],
    ['b1 N2c3', '', /starts on b2, but the piece is on b1/],
    ['Nb1-a3 Nb1-c3', '', /starts on b1, but the piece is on a3/],
    ['Nb1-c3', `start: ${square('c3')}`, /starts on b1, but the piece is on c3.* or start/],
    ['Nbc3', '', /only part of the square that it leaves\. Give start/],
    ['b1 Sc3', '', /"Sc3" is not a square of the 8x8 board.*"c3"/],
    ['b1 Cf3', '', /"Cf3" is not a square/],
    ['b1 Bxc3', '', /"Bxc3" is not a square/],
    ['Sb1 c3', '', /"Sb1" is not a square/],
    ['b1 Sxc3', 'board: { size: 30 }', /"Sxc3" is not a square/],
    ['z1 ac2', 'board: { size: 26 }', /"ac2" is not a square/],
    ['b1 a0', '', /"a0" is not a square/],
    ['b1 e2-e4', '', /"e2-e4" is not a square/],
  ])('%s is refused (%s)', (path, rest, message) =>
    expectRefusal(checkPath(path, 'c3', rest), message),
  );

  it.each([
    checkPath('Nb1-b3', 'c3'),
    checkPath('h1 i3', 'c3'),
    checkPath('b7 a9', 'c3'),
    checkPath('b1 z9', 'c3'),
    checkPath('z1 ab2', 'c3', 'board: { size: 26 }'),
    `checkPath(path: [${square('b1')}, { row: 2, col: 496 }], end: ${square('c3')})`,
  ])('%s is judged', (field) => expectAnswer(field, { legal: false, firstIllegalMove: 1 }));
});

describe('a piece on the end or a stop', () => {
  const fen = 'fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"';

  it.each([
    [checkPath('g1 e2', 'e2', fen), { legal: false, firstIllegalMove: 1 }],
    [checkPath('Ng1xe2', 'e2', fen), { legal: false, firstIllegalMove: 1 }],
    [`shortestPath(${fen}, ${ends('g1', 'e2')})`, { moves: -1 }],
    [`shortestPath(${fen}, ${ends('g8', 'e7')})`, { moves: -1 }],
    [`pathCount(${fen}, ${ends('g1', 'e2')}, moves: 1)`, { count: '0' }],
    [`allShortestPaths(${fen}, ${ends('g1', 'e2')})`, { total: '0' }],
    [`shortestRoute(${fen}, ${ends('g1', 'f3')}, stops: ${squares('e2')})`, { moves: -1 }],
  ])("is a trap if it has the mover's colour: %s", expectAnswer);

  it.each([
    [`shortestPath(${fen}, ${ends('g1', 'f7')})`, { moves: 3 }],
    [`shortestPath(${fen}, ${ends('g8', 'f2')})`, { moves: 3 }],
    [`shortestPath(${fen}, ${ends('f4', 'e2')})`, { moves: 1 }],
    [`shortestRoute(${fen}, ${ends('g1', 'g1')}, stops: ${squares('f7')})`, { moves: 6 }],
  ])('may be taken otherwise: %s', expectAnswer);
});

describe('a capture that changes what is attacked', () => {
  const avoiding = (fen: string): string => `fen: "${fen}", avoidAttacksBy: BLACK`;
  const queen = avoiding('8/8/8/3q4/8/8/8/7N');
  const route = (position: string, stops: string, rest = ''): string =>
    `shortestRoute(${position}, start: ${square('h1')}, stops: ${squares(stops)}, ${rest})`;
  const pawn = avoiding('8/8/8/8/8/1p6/8/N7');

  it.each([
    route(queen, 'd5', `end: ${square('d1')}`),
    route(queen, 'd5', `end: ${square('h1')}`),
    route(queen, 'd5 g3'),
    route(queen, 'd1 d5', 'inOrder: true'),
    route(queen, 'd1', `end: ${square('d5')}`),
    checkPath('a1 b3 d4', 'b3', pawn),
    checkPath('a1 b3 d4 b3', 'b3', pawn),
    `pathCount(${pawn}, ${ends('a1', 'b3')}, moves: 3)`,
    `pathCount(${pawn}, end: ${square('b3')}, moves: 2)`,
  ])('is refused in %s', (field) =>
    expectRefusal(field, /piece on (d5|b3) changes what is attacked.* one leg at a time/),
  );

  it.each([
    [route(queen, 'd5'), { moves: 4 }],
    [route(queen, 'd5 d5', `end: ${square('d5')}, inOrder: true`), { moves: 4 }],
    [route(queen, 'g3 f1'), { moves: 2 }],
    [route('fen: "8/8/8/3q4/8/8/8/7N"', 'd5', `end: ${square('d1')}`), { moves: 6 }],
    // The pawn defends the queen, so she cannot be taken.
    [route(avoiding('8/8/2p5/3q4/8/8/8/7N'), 'd5 g3'), { moves: -1 }],
    [route('fen: "8/8/8/3q4/8/8/8/7N", avoidAttacksBy: WHITE', 'd5 g3'), { moves: 4 }],
    [checkPath('a1 b3', 'b3', pawn), { optimal: true }],
    [checkPath('a1 b3 d4', 'b3', 'fen: "8/8/8/8/8/1p6/8/N7"'), { legal: true }],
    [`pathCount(${pawn}, ${ends('a1', 'b3')})`, { count: '1' }],
    [`pathCount(${pawn}, ${ends('a1', 'b3')}, moves: 2)`, { count: '0' }],
    [`pathCount(${pawn}, end: ${square('b3')}, moves: 1)`, { count: '5' }],
  ])('is no obstacle to %s', expectAnswer);

  it('can be asked one leg at a time', async () => {
    await expectAnswer(`shortestPath(${queen}, ${ends('h1', 'd5')})`, { moves: 4 });
    const after = avoiding('8/8/8/3N4/8/8/8/8');
    await expectAnswer(`shortestPath(${after}, ${ends('d5', 'd1')})`, { moves: 2 });
  });
});

describe('a map or a position', () => {
  const corners = { start: at(0, 0), end: at(2, 1) };
  const anySymbol = { traps: ['█'], otherwise: 'FREE' };

  it.each([
    [{ trapMap: [''] }, /^trapMap is blank\. Leave it out/],
    [{ trapMap: ['', ' ', '\r\n'] }, /^trapMap is blank/],
    [{ trapMap: ['\ufeff'], board: { size: 8 } }, /^trapMap is blank/],
    [{ fen: '' }, /^fen is blank\. Leave it out/],
    [{ fen: '\n' }, /^fen is blank/],
    [{ trapMap: ['��', '..', '..'], legend: anySymbol }, /^trapMap is wrongly encoded.*UTF-8/],
    [{ trapMap: ['.\0', '.\0', '.\0'], legend: anySymbol }, /^trapMap is wrongly encoded/],
    [{ fen: '�8/8/8/8/8/8/8/8' }, /^fen is wrongly encoded/],
    [{ fen: '8/8/8/8/8/8/8/8 w - - c0 "M�ller"' }, /^fen is wrongly encoded/],
  ])('%j is refused', async (given, message) => {
    expect(await refusal(shortestPath(), { ...corners, ...given })).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(message),
    });
  });

  it.each([
    { trapMap: null, fen: null },
    { trapMap: [] },
    { trapMap: [',,\n,,\n,,'] },
    { trapMap: ['.█', '..', '..'], legend: anySymbol },
    { fen: '8/8/8/8/8/8/8/8' },
  ])('%j is answered', async (given) => {
    expect(await ask(shortestPath(), { ...corners, ...given })).toEqual({ moves: 1 });
  });
});
