import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startTestServer, type TestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { drag, field, survey } from './board-gestures.js';
import { answers, clipboard, enter, press, reloadAndSolve, shows, visit } from './browser.js';
import { hold } from './network.js';
import { button, expectReopened, region } from './questions.js';

async function open(search: string) {
  const server = await startTestServer();
  const page = await visit(`${server.url}/#board?${search}`);
  await answers(page, /\d/);
  return { server, page };
}

const show = (page: Page, name: string) => page.getByRole('radio', { name }).click();
const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).last().selectOption({ label });

/** Checks that the page's latest question has the same recorded input as this one. */
async function expectAsked(server: TestServer, question: string): Promise<void> {
  await server.query(`{ ${question} { summary } }`);
  const [fromPage, direct] = (await server.records('input')).slice(-2);
  expect(fromPage).toEqual(direct);
}

describe('the piece', () => {
  it('is picked by name or by leap, and the whole board follows it', async () => {
    const { server, page } = await open('size=8');
    for (const [name, words] of [
      ['Camel', /^5 moves.*as a camel/s],
      ['Zebra', 'as a zebra'],
      ['Giraffe', 'as a giraffe'],
      ['One step', /^14 moves.*as a one-step piece/s],
      ['King', /^7 moves.*as a king/s],
    ] as const) {
      await choose(page, 'Piece', name);
      await answers(page, words);
    }
    await shows(region(page, 'Board'), 'Drag the king');
    expect(
      (await server.records('inputSummary')).map((it) => it.inputSummary.split(' ').at(-1)),
    ).toEqual(['8x8', 'camel', 'zebra', 'giraffe', 'wazir', 'king']);

    await enter(page, 'Or any leap', '0,0');
    await shows(page.getByRole('alert'), 'such as 1,5');
    await enter(page, 'Or any leap', '4, 3');
    await answers(page, 'as a (3,4) leaper');
    await show(page, 'Reach');
    await enter(page, 'Moves', '1');
    await reloadAndSolve(page);
    await answers(page, /^3 squares.*as a \(3,4\) leaper/s);
  });
});

describe('a route', () => {
  it('visits the stops that are dropped, typed or keyed', async () => {
    const { server, page } = await open('show=route');
    const at = await survey(page, 8);
    await drag(page, at(0, 0), at(3, 4));
    for (const stop of [at(6, 3), at(0, 0), at(4, 2), at(0, 0)]) await page.mouse.click(...stop);
    await answers(page, 'from e4 to h8 by 2 stops');
    await expect.poll(() => field(page, 'Stops').inputValue()).toBe('d7 c5');
    await expect.poll(() => page.locator('.piece.stop').count()).toBe(2);

    await page.getByLabel('Finish at the flag').uncheck();
    await answers(page, /^2 moves\s+from e4 by 2 stops/);
    await page.getByText('Best order: c5 → d7').waitFor();
    await shows(page.getByRole('list', { name: 'Path' }), /^e4\s+c5\s+d7$/);
    await expect.poll(() => page.locator('.piece.end').count()).toBe(0);
    expect(await violationsOn(page)).toEqual([]);

    await page.getByLabel('Visit in this order').check();
    await reloadAndSolve(page);
    await answers(page, /^3 moves\s+from e4 by 2 stops in order/);
    await enter(page, 'Stops', 'h1, a8');
    for (const key of ['ArrowUp', 'Enter']) await page.getByRole('application').press(key);
    await answers(page, 'by 3 stops in order');
    await expectAsked(
      server,
      'shortestRoute(start: { name: "e4" }, inOrder: true, stops: [{ name: "h1" }, { name: "a8" }, { name: "e5" }])',
    );
  });

  it('is read from its record where it is long', async () => {
    const { server, page } = await open('show=route&size=infinite&stops=9000,20000&end=1,1');
    await press(page, 'To end');
    await shows(page.locator('.steps [aria-current]'), /^1, 1$/);
    expect(await server.records('id')).toHaveLength(1);
  });
});

describe('practice', () => {
  it('plays a move by Space, and keeps the moves when a trap is painted', async () => {
    const { page } = await open('show=practice&played=b3');
    const board = page.getByRole('application');
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space'])
      await board.press(key);
    await answers(page, 'after 2 moves');
    await show(page, 'Paint');
    for (const key of ['ArrowUp', 'Space']) await board.press(key);
    await answers(page, /after 2 moves.*with 1 trap/s);
  });

  it('is played through the stops that are dropped', async () => {
    const { server, page } = await open('show=route&stops=d7');
    const at = await survey(page, 8);
    await enter(page, 'Start', 'e4');
    await enter(page, 'End', 'c5');
    await show(page, 'Practice');
    await answers(page, /^3 moves to go\s+from e4 to c5 by 1 stop/);
    await show(page, 'Stop');
    await page.mouse.click(...at(7, 1));
    await answers(page, /^5 moves to go\s+from e4 to c5 by 2 stops/);

    // The flag does not end the game while a stop is left.
    await show(page, 'Move');
    for (const square of [at(4, 2), at(6, 3)]) await page.mouse.click(...square);
    await answers(page, /^3 moves to go\s+after 2 moves/);
    await expect.poll(() => page.locator('.piece.stop').count()).toBe(1);
    await page.getByLabel('Finish at the flag').uncheck();
    await page.mouse.click(...at(7, 1));
    await answers(page, /^Perfect in 3 moves\s+from e4 by 2 stops/);
    await expectAsked(
      server,
      'checkPath(stops: [{ name: "d7" }, { name: "b8" }], path: [{ name: "e4" }, { name: "c5" }, { name: "d7" }, { name: "b8" }])',
    );
  });

  it('lets a piece stay where it is only if that is one of its moves', async () => {
    const { page } = await open('show=practice&piece=0,0 1,2');
    const at = await survey(page, 8);
    await page.mouse.click(...at(0, 0));
    await shows(region(page, 'Answer'), 'Move 1 brought the finish no nearer');
    await enter(page, 'Or any leap', '1,2');
    await page.mouse.click(...at(0, 0));
    await page.mouse.click(...at(2, 1));
    await answers(page, /^5 moves to go\s+after 1 move/);
  });

  it('judges each move, and hints without asking', async () => {
    const { server, page } = await open('show=practice');
    const at = await survey(page, 8);
    const panel = region(page, 'Answer');
    await enter(page, 'End', 'd4');
    await answers(page, '2 moves to go');
    await press(page, 'Hint');
    await shows(panel, 'Try c2 or b3.');
    await expect.poll(() => page.locator('.piece.best').count()).toBe(2);
    expect(await server.records('kind')).toEqual(Array(2).fill({ kind: 'CHECK_PATH' }));

    await page.mouse.click(...at(1, 1));
    await answers(page, 'Move 1 is illegal');
    expect(await violationsOn(page)).toEqual([]);
    await drag(page, at(0, 0), at(1, 2));
    await answers(page, /1 move to go\s+after 1 move/);
    await expect.poll(() => page.locator('.piece.best').count()).toBe(0);
    await expect.poll(() => page.locator('.piece.next').count()).toBe(6);
    await page.mouse.click(...at(0, 4));
    await reloadAndSolve(page);
    await shows(panel, 'Move 2 brought the finish no nearer. The shortest way takes 2 moves.');

    await press(page, 'Take back');
    await page.mouse.click(...at(3, 3));
    await answers(page, 'Perfect in 2 moves');

    // None of these changes the game.
    const link = page.url();
    await page.mouse.click(...at(5, 5));
    await enter(page, 'Size', '8');
    await enter(page, 'Or any leap', '2,1');
    expect(page.url()).toBe(link);

    await press(page, 'Start again');
    await answers(page, '2 moves to go');
    await enter(page, 'Or any leap', '2,2');
    await answers(page, /^Out of reach\s+from a1/);
  });
});

describe('a trap under an end or a stop', () => {
  it('is erased by dropping one on it, but not by passing over it', async () => {
    const { page } = await open('');
    const at = await survey(page, 8);
    await drag(page, at(7, 7), at(4, 4));
    await answers(page, 'from a1 to e5 on 8×8 with 5 traps');
    await drag(page, at(4, 4), at(4, 0));
    await answers(page, 'from a1 to a5 on 8×8 with 5 traps');
    await show(page, 'Route');
    await page.mouse.click(...at(4, 2));
    await answers(page, /\d moves.*by 1 stop on 8×8 with 4 traps/s);
  });

  it.each(['painted', 'pasted'])('is sent and named if it is %s later', async (how) => {
    const { page } = await open('size=4&show=route&stops=b3');
    if (how === 'painted') {
      await show(page, 'Paint');
      await page.mouse.click(...(await survey(page, 4))(2, 1));
    } else {
      await press(page, 'Paste a map');
      await field(page, 'Trap map').fill('....\n....\n.#..\n....');
      await press(page, 'Load map');
    }
    await answers(page, /^Unreachable.*with 1 trap: b3 is a trap/s);
  });

  it('is called attacked if it is', async () => {
    const { page } = await open('fen=8/8/8/3q4/8/8/8/7N&avoid=black&start=h1&end=d1');
    await answers(page, /^Unreachable.*d1 is attacked/s);
  });
});

describe('the size', () => {
  it.each(['1e9', '10^9'])('may be written %s', async (size) => {
    const { page } = await open('size=8');
    await enter(page, 'Size', size);
    await answers(page, '666,666,666 moves');
  });
});

describe('Paste a map', () => {
  it('shows the board first, and lets a usual symbol mean something else', async () => {
    const { server, page } = await open('size=8');
    const preview = page.getByRole('figure', { name: 'Preview' });
    await press(page, 'Paste a map');
    await field(page, 'Trap map').fill('1,1,1,0\n1,0,1,1\n1,1,1,1');
    await shows(preview, '3×4 with 10 traps');
    await choose(page, '"1" means', 'Free');
    await choose(page, '"0" means', 'Trap');
    await shows(preview, '3×4 with 2 traps');
    expect(await violationsOn(page)).toEqual([]);

    await field(page, 'Trap map').fill('###.\n#.##\n####');
    await choose(page, '"#" means', 'Free');
    await choose(page, '"." means', 'Trap');
    await shows(preview, '3×4 with 2 traps');
    expect(await server.records('id')).toHaveLength(1);
    await press(page, 'Load map');
    await answers(page, 'on 3×4 with 2 traps');
  });

  it('frees the start of a position when the board is resized', async () => {
    const { page } = await open('fen=4k3/8/8/3q4/8/8/8/N3K3&start=a1&end=c2');
    await enter(page, 'Size', '9');
    await answers(page, /^1 move.*on 9×9 with 3 traps/s);
  });

  it('asks what an unknown symbol means', async () => {
    const { server, page } = await open('size=8');
    await press(page, 'Paste a map');
    await field(page, 'Trap map').fill('?--W\n-W--\n---$');
    await press(page, 'Load map');
    await shows(page.getByRole('alert'), /which is not a square\. Say what each symbol means\.$/);
    expect(await violationsOn(page)).toEqual([]);
    await choose(page, '"W" means', 'Start');
    await choose(page, '"?" means', 'Start');
    await expect.poll(() => page.getByLabel('"W" means').inputValue()).toBe('');
    for (const [symbol, meaning] of Object.entries({
      '-': 'Free',
      W: 'Trap',
      $: 'End',
    })) {
      await choose(page, `"${symbol}" means`, meaning);
    }
    await press(page, 'Load map');
    await answers(page, 'on 3×4 with 2 traps');
    await expectAsked(server, 'shortestPath(trapMap: ["S..#", ".#..", "...E"])');
  });

  it('offers to avoid attacked squares, which follow the start as in the API', async () => {
    const { server, page } = await open('start=h1&end=f1');
    const fen = '8/8/8/3q4/8/5N2/8/7N';
    const question = (start: string) =>
      `shortestPath(fen: "${fen}", avoidAttacksBy: BLACK, start: { name: "${start}" }, end: { name: "f1" })`;
    await press(page, 'Paste a map');
    await field(page, 'Trap map').fill(`${fen} w - - 0 1`);
    await choose(page, 'Avoid squares attacked by', 'Black');
    await press(page, 'Load map');
    await answers(page, /with 2 traps and \d+ attacked squares/);
    await shows(region(page, 'Board'), 'Attacked, and so avoided');
    await expectAsked(server, question('h1'));

    // Until it becomes the start, the piece on f3 stands between the queen and g2.
    await enter(page, 'Start', 'f3');
    await reloadAndSolve(page);
    await answers(page, 'from f3');
    await expectAsked(server, question('f3'));
    await choose(page, 'Avoid squares attacked by', 'Neither side');
    await answers(page, /with 2 traps\n/);
    await expect.poll(() => page.locator('.piece.attacked').count()).toBe(0);
  });
});

describe('a record', () => {
  it('reopens with its piece, its stops or its moves', () => {
    const ends = 'start: { name: "a1" }, end: { name: "h8" }';
    return expectReopened('Put on the board', {
      [`shortestPath(${ends}, piece: { leaps: [{ rows: 3, cols: 1 }] })`]: 'as a camel',
      [`pathCount(${ends}, piece: { oneWay: [{ rows: 1, cols: 0 }, { rows: 0, cols: 1 }] })`]:
        '3,432 shortest paths',
      'shortestRoute(start: { name: "e4" }, stops: [{ name: "d7" }, { name: "c5" }])':
        'from e4 by 2 stops',
      [`shortestRoute(${ends}, inOrder: true, traps: [{ name: "d7" }], stops: [{ name: "d7" }, { name: "c5" }])`]:
        'No route leads',
      [`checkPath(${ends}, path: [{ name: "a1" }, { name: "c2" }, { name: "z9" }])`]:
        'Move 2 is illegal',
      'checkPath(path: [{ name: "e4" }], stops: [{ name: "d7" }, { name: "c5" }], inOrder: true)':
        'from e4 by 2 stops in order',
    });
  });
});

describe('the board says what is so', () => {
  it('of the pieces under the start and the flag', async () => {
    const { page } = await open('fen=8/8/8/8/8/8/2p5/N7&start=a1&end=c2&show=distances');
    await shows(region(page, 'Answer'), 'The flag on c2 is on a trap');
    await shows(page.locator('.readout'), 'a1 · 0 moves');
  });

  it('of a route that would go on after a capture, which it does not ask', async () => {
    const { server, page } = await open(
      'fen=8/8/8/3q4/8/8/8/7N&avoid=black&start=h1&end=d1&stops=d5&show=route&finish=stop',
    );
    await answers(page, '4 moves');
    await page.getByLabel('Finish at the flag').check();
    await shows(region(page, 'Answer'), 'Taking the piece on d5 changes what is attacked');
    expect(await server.records('id')).toHaveLength(1);
  });

  it('of a refusal and of a button that cannot act', async () => {
    const { page } = await open('size=8');
    await enter(page, 'Size', '2000000000');
    await shows(page.getByRole('alert'), /^board.size may be at most 1,000,000,000/);
    await enter(page, 'Size', 'infinite');
    await show(page, 'Distances');
    await shows(page.getByRole('alert'), 'board is infinite, but distanceMap needs');
    await button(page, 'Scatter').click({ force: true });
    await page.getByText('Traps are scattered on boards of up to 512 × 512.').waitFor();

    await enter(page, 'Size', '20');
    await enter(page, 'End', 't20');
    await show(page, 'Route');
    await enter(page, 'Stops', Array.from({ length: 19 }, (_, col) => `1,${col}`).join(' '));
    await shows(page.getByRole('alert'), 'With inOrder: true it may list 1,000.');
  });

  it('and copies the count of what has just been typed', async () => {
    const { page } = await open('show=count');
    const held = await hold(page, 'PathCount');
    await field(page, 'End').fill('d4');
    await press(page, 'Copy count');
    await held.arrival();
    await held.release();
    await expect.poll(() => clipboard(page)).toBe('2');
    await expect.poll(() => field(page, 'Path number').getAttribute('inputmode')).toBe('numeric');
  });
});

describe('a path', () => {
  it('lists its last square rather than an ellipsis for it', async () => {
    const { page } = await open('size=1x14&piece=one_step&end=m1');
    const list = page.getByRole('list', { name: 'Path' });
    await shows(list, /^a1.*l1\s+m1$/s);
    await page.getByRole('slider').press('End');
    await shows(list.locator('[aria-current]'), 'm1');
    await shows(list, /^a1/);
    await enter(page, 'End', 'n1');
    await shows(list, /^a1.*l1\s+…$/s);
  });

  it.each([
    ['Next move', 'reduce', 'b3'],
    // A piece in play is on each square only for a moment, so any beyond the old path will do.
    ['Play', 'reduce', /[c-h][3-8]/],
    // Here a new path plays by itself, and the press must not pause it.
    ['Play', 'no-preference', /[c-h][3-8]/],
  ] as const)(
    'takes a press of %s made while it loads (motion: %s)',
    async (name, reducedMotion, square) => {
      const { page } = await open('end=c2');
      await page.emulateMedia({ reducedMotion });
      const held = await hold(page, 'ShortestPath');
      await field(page, 'End').fill('h8');
      await press(page, name);
      await held.arrival();
      await held.release();
      await shows(page.locator('.steps [aria-current]'), square);
    },
  );
});

describe('the keyboard', () => {
  it('has its cursor where the view has gone', async () => {
    const { page } = await open('size=infinite&end=900,2000');
    const board = page.getByRole('application');
    await press(page, 'To end');
    for (const key of ['ArrowUp', 'e']) await board.press(key);
    await answers(page, 'to (901, 2000)');

    await page.getByRole('slider', { name: 'Move' }).press('Home');
    await page.locator('.piece.start').waitFor();
    await board.press('ArrowRight');
    await shows(page.locator('.readout'), /^0, 1$/);
  });

  it('keeps the tool and the focus at a new size', async () => {
    const { page } = await open('size=8');
    const erase = page.getByRole('radio', { name: 'Erase' });
    await field(page, 'Size').fill('12');
    await erase.click();
    await answers(page, '12×12');
    await expect.poll(() => erase.isChecked()).toBe(true);

    await page.getByRole('application').focus();
    await page.goBack();
    await answers(page, '8×8');
    await expect.poll(() => page.locator(':focus').getAttribute('role')).toBe('application');
    await expect.poll(() => erase.isChecked()).toBe(true);
  });
});
