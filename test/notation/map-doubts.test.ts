// A text with two ordinary readings is refused, and the argument that the refusal names settles it.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NotationError } from '../../src/notation/error.js';
import { type Legend, parseTrapMap } from '../../src/notation/map/index.js';
import { FORMS, type Grid, gridsFor, rowsOf, SAVINGS } from '../support/map-forms.js';

const BOARD = ['..#', '#..', '...'];
const KEYPAD = '123\n456\n789\n*0#';
const INDENTED = '    ### ###\n    #     #\n          #\n    #######';

describe('a map', () => {
  // prettier-ignore
  it.each<[string, Legend, string[]]>([
    // These maps use other symbols.
    [KEYPAD, { free: [...'0123456789'], traps: ['*', '#'] }, ['...', '...', '...', '#.#']],
    [KEYPAD, { traps: ['*', '#'], otherwise: 'FREE' }, ['...', '...', '...', '#.#']],
    ['2 0 1\n1 0 0\n0 3 0', { start: '2', end: '3' }, BOARD],
    ['..x\n*..\n.@.', {}, ['..#', '#..', '.#.']],
    ['.x#\n#x.\n...', { free: ['x'] }, BOARD],
    // These cells have several code points, or several characters.
    ['🧱🧱🧱🧱\n🧱🧙‍♂️ 🧱\n🧱🧱🧱🧱', { traps: ['🧱'], start: '🧙‍♂️' }, ['####', '#..#', '####']],
    ['🇫🇷🇫🇷👍🏽\n👍🏽🇫🇷🇫🇷\n🇫🇷🇫🇷🇫🇷', { free: ['🇫🇷'], traps: ['👍🏽'] }, BOARD],
    ['..e\u0301\ne\u0301..\n...', { traps: ['e\u0301'] }, BOARD],
    ['████████\n██    ██\n████████', { traps: ['██'], free: ['  '] }, ['####', '#..#', '####']],
    ['[][][][]\n[]S   []\n[][][][]', { traps: ['[]'], start: 'S ' }, ['####', '#..#', '####']],
    ['....##\n##....\n......', { free: ['..'], traps: ['##'] }, BOARD],
    ['10 10 11\n11 10 10\n10 10 10', { free: ['10'], traps: ['11'] }, BOARD],
    ['██  ██\n  ██  ', { traps: ['██'], free: ['  '] }, ['#.#', '.#.']],
    // These numbers count up, but not along an edge as labels do.
    ['####\n#1.#\n#.2#\n#3.#', { traps: ['#'], otherwise: 'FREE' }, ['####', '#..#', '#..#', '#..#']],
    ['7 8 9\n4 5 6\n1 2 3', { traps: ['5'], otherwise: 'FREE' }, ['...', '.#.', '...']],
    // These maps have labels, as pandas saves and prints them, and as a spreadsheet shows them.
    [',0,1,2\n0,0,0,1\n1,1,0,0\n2,0,0,0\n', {}, BOARD],
    ['   0  1  2\n0  0  0  1\n1  1  0  0\n2  0  0  0', {}, BOARD],
    ['|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   0 |   0 |   1 |\n|  1 |   1 |   0 |   0 |', {}, BOARD.slice(0, 2)],
    ['"","1","2","3"\n"1",0,0,1\n"2",1,0,0\n"3",0,0,0', {}, BOARD],
    ['Level one\n;A;B;C\n1;;;x\n2;x;;\n3;;;\n', {}, BOARD],
    ['  012\n0 ..#\n1 #..\n2 ...', {}, BOARD],
    ['"","V1","V2","V3"\n"1",0,0,1\n"2",1,0,0\n"3",0,0,0', {}, BOARD],
    // These maps are JSON.
    ['{"grid": ["..#", "#..", "..."], "walls": "#", "legend": {"traps": ["#"]}}', {}, BOARD],
    ['{"walls": [[0, 0, 1], [1, 0, 0], [0, 0, 0]]}', {}, BOARD],
    ['{"grid": ["..#", "#..", "..."], "traps": [], "blocked": null}', {}, BOARD],
  ])('%j with %j is %j', (text, legend, rows) => {
    expect(parseTrapMap(text, legend).rows).toEqual(rows);
  });

  // prettier-ignore
  it.each<[string, Legend, string]>([
    [KEYPAD, { free: [...'23456789'], traps: ['*', '#'] }, 'since legend names other values. Name "1", "0" in legend'],
    ['1 1 0\n0 1 1', { free: ['1'] }, 'Name "0" in legend'],
    ['true,false\nfalse,true', { free: ['true'] }, 'Name "false" in legend'],
    ['.x..\n.#x.', {}, 'has "x" at line 1, cell 2, which may be a route or a player, since the map also has #. Name "x" in legend'],
    ['###\n.@.\n...', {}, 'Name "@" in legend'],
    ['0,*\n#,0', {}, 'Name "*" in legend'],
    [INDENTED, {}, 'may be squares or indentation. Remove any indentation. Or give its size as board.'],
    [',0,1\n0,0,0\n1,1,0\n', {}, 'give its size as board'],
    [',0,1,2\n0,0,0,5\n1,5,0,0', { free: ['0'], otherwise: 'TRAP' }, 'give its size as board'],
    ['0,1,2\n0,0,1\n1,0,0', {}, 'labels along an edge: "0 1 2"'],
    ['0,1,2\n0,0,5\n5,0,0', { free: ['0'], otherwise: 'TRAP' }, 'labels along an edge: "0 1 2"'],
    ['0,0,0,1\n1,1,0,0\n2,0,0,0', {}, 'labels along an edge: "0 1 2"'],
    ['0,1,2\n0,0,1\n1,0,0', { start: '2' }, 'labels along an edge: "0 1 2"'],
    ['"V1","V2","V3"\n0,0,1\n1,0,0', {}, 'labels along an edge'],
    [',north,south\n0,0,1\n1,1,0', {}, 'labels along an edge'],
    ['  a b c\n2 . . #\n1 # . .', {}, 'labels along an edge'],
    ['3 ..#\n2 #..\n1 ...\n  abc', {}, 'labels along an edge'],
    ['. . #\n# . .\na b c', {}, 'labels along an edge: "a b c"'],
    ['{"grid": [[0, 0], [0, 0]], "blocked": [{"row": 1, "col": 1}]}', {}, 'has "blocked" beside the map'],
    ['{"obstacles": [[1, 1]], "grid": [[0, 0], [0, 0]]}', {}, 'has "obstacles" beside the map'],
    ['{"level": {"rows": ["..", ".."], "Traps": "b2"}}', {}, 'has "level.Traps" beside the map'],
  ])('%j with %j is refused: %s', (text, legend, message) => {
    expect(() => parseTrapMap(text, legend)).toThrow(message);
  });

  it('that may have labels is settled by its board, either way', () => {
    const text = ',0,1\n0,0,0\n1,1,0\n';
    expect(parseTrapMap(text, {}, { rows: 2, cols: 2 }).rows).toEqual(['..', '#.']);
    expect(parseTrapMap(text, {}, { rows: 3, cols: 3 }).rows).toEqual(['..#', '...', '##.']);
  });

  it('that may be indented is settled by its board, a size line or a legend', () => {
    const rows = ['###.###', '#.....#', '......#', '#######'];
    const wide = rows.map((row) => `....${row}`);
    expect(parseTrapMap(INDENTED, {}, { rows: 4, cols: 7 }).rows).toEqual(rows);
    expect(parseTrapMap(`4 7\n${INDENTED}`).rows).toEqual(rows);
    expect(parseTrapMap(INDENTED, {}, { rows: 4, cols: 11 }).rows).toEqual(wide);
    expect(parseTrapMap(INDENTED, { free: [' '] }).rows).toEqual(wide);
  });
});

const LETTERS = 'ABCDEFGHIJKLM';

/** Numbers the rows, and heads the columns, with the separator that the text has. */
function withLabels(text: string, grid: Grid, style: number) {
  const mark = /[;\t,|]/.exec(text)?.[0] ?? ' ';
  const first = style % 2;
  const columns = grid[0]!.map((_, col) => (style % 3 === 0 ? LETTERS[col] : col + first));
  const rows = text.split('\n').map((line, row, { length }) => {
    const label = String(style % 5 === 0 ? length - row : row + first);
    return (mark === ' ' ? label.padStart(2) : label) + mark + line;
  });
  return [[mark === ' ' ? '  ' : '', ...columns].join(mark), ...rows].join('\n');
}

type Change = (text: string, grid: Grid, seed: number) => string;

const CHANGES: Record<string, Change> = {
  labels: withLabels,
  // Before cells that tabs separate, another tab would be a blank cell.
  indentation: (text, _grid, seed) =>
    text.replace(/^/gm, ['  ', '    ', text.includes('\t') ? ' ' : '\t', ' '][seed % 4]!),
  // A route or a player is drawn on a free square of a map whose walls are #.
  'a stray symbol': (text, _grid, seed) => {
    const free = [...text.matchAll(/(?<!\w)\.(?!\w)/g)];
    const at = free[seed % free.length]?.index;
    if (at === undefined || !text.includes('#') || /\d\./.test(text)) return text;
    return text.slice(0, at) + 'x*@o?'[seed % 5] + text.slice(at + 1);
  },
};

describe.each(Object.entries(CHANGES))('a random board with %s', (_, change) => {
  it.each(Object.entries(FORMS))('is that board or is refused, in the form "%s"', (name, write) => {
    const boards = gridsFor(name).filter((grid) => grid.flat().includes(true));
    fc.assert(
      fc.property(boards, fc.nat(), fc.constantFrom(...SAVINGS), (grid, seed, save) => {
        const text = save(change(write(grid), grid, seed));
        let rows: string[];
        try {
          ({ rows } = parseTrapMap(text));
        } catch (error) {
          if (error instanceof NotationError) return;
          throw error;
        }
        expect(rows, JSON.stringify(text)).toEqual(rowsOf(grid));
      }),
      { seed: 26, numRuns: 100 },
    );
  });
});
