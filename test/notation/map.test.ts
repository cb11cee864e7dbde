import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NotationError, TooLargeError } from '../../src/notation/error.js';
import { type Legend, parseTrapMap } from '../../src/notation/map/index.js';
import { FORMS, type Grid, grids, gridsFor, rowsOf, SAVINGS } from '../support/map-forms.js';
import { at } from '../support/operations.js';

const savings = fc.constantFrom(...SAVINGS);

/** Each legend comes with the symbols of a free square and of a trap. */
const LEGENDS: [string, string, Legend][] = [
  ['O', 'W', { free: ['O'], traps: ['W'] }],
  ['o', 'O', { free: ['o'], traps: ['O'] }],
  ['1', '0', { free: ['1'], traps: ['0'] }],
  ['#', '.', { free: ['#'], traps: ['.'] }],
  ['-', '+', { free: ['-'], traps: ['+'] }],
  ['⬜', '🧱', { free: ['⬜'], traps: ['🧱'] }],
  ['_', 'T', { free: ['_'], traps: ['T'], otherwise: 'FREE' }],
  ['-1', '42', { free: ['-1'], traps: ['42'] }],
  ['floor', 'wall', { free: ['floor'], traps: ['wall'] }],
];

describe('a random board', () => {
  it.each(Object.entries(FORMS))('is read back from the form "%s"', (name, write) => {
    const boards = gridsFor(name);
    fc.assert(
      fc.property(boards, savings, (grid, save) => {
        expect(parseTrapMap(save(write(grid))).rows).toEqual(rowsOf(grid));
      }),
      { seed: 11, numRuns: 200 },
    );
  });

  it.each(Object.entries(FORMS))('is read back by its legend from the form "%s"', (name, write) => {
    const withSymbols = (grid: Grid, free: string, trap: string) =>
      write(Object.assign([...grid], { symbols: [free, trap] as [string, string] }));
    const sample = withSymbols([[true, true]], 'o', 'w');
    const [hasSeparators, hasBlanks] = [
      !sample.includes('ww'),
      !withSymbols([[false]], '§', 'w').includes('§'),
    ];
    // `otherwise` would take a title, or a separator among characters, for cells.
    const needsAllNamed = /after drawn|savetxt|title|column names/.test(name);
    const legends = LEGENDS.filter(
      ([free, , { otherwise }]) =>
        (hasSeparators || [...free].length === 1) && !(needsAllNamed && otherwise),
    );
    const boards = gridsFor(name).filter((grid) => grid.flat().includes(true));
    fc.assert(
      fc.property(
        boards,
        savings,
        fc.constantFrom(...legends),
        fc.boolean(),
        (grid, save, [free, trap, named], isOpen) => {
          const text = save(withSymbols(grid, free, trap));
          const legend: Legend =
            isOpen && !hasBlanks && !needsAllNamed
              ? { free: named.free, otherwise: 'TRAP' }
              : named;
          expect(
            parseTrapMap(text, legend).rows,
            `${name}: ${JSON.stringify([text, legend])}`,
          ).toEqual(rowsOf(grid));
        },
      ),
      { seed: 14, numRuns: 120 },
    );
  });

  it.each(Object.entries(FORMS))(
    'with one unknown cell is refused in the form "%s"',
    (_, write) => {
      fc.assert(
        fc.property(grids, fc.nat(), fc.constantFrom('o', '7', '?', 'é'), (grid, seed, slip) => {
          // The cell is found as the place where a trap and a free square are written differently.
          const [row, col] = [seed % grid.length, (seed >> 8) % grid[0]!.length];
          const [free, trap] = [false, true].map((value) =>
            write(grid.with(row, grid[row]!.with(col, value))),
          );
          const index = [...trap!].findIndex((character, i) => character !== free![i]);
          const text = trap!.slice(0, index) + slip + trap!.slice(index).replace(/^(true|.)/i, '');
          expect(() => parseTrapMap(text), text).toThrow(NotationError);
        }),
        { seed: 13, numRuns: 100 },
      );
    },
  );
});

describe('the manual', () => {
  it('shows one board in each form', () => {
    const page = readFileSync('docs/maps.md', 'utf8').split(/^## /m)[1]!;
    const examples = [...page.matchAll(/^\|.*/gm)].flatMap(
      ([row]) => row.split('|')[2]!.match(/`[^`]{4,}`/g) ?? [],
    );
    expect(examples).toHaveLength(13);
    for (const example of examples) {
      const text = example.slice(1, -1).replaceAll('⏎', '\n').replaceAll('·', ' ');
      expect(parseTrapMap(text).rows, text).toEqual(['..#', '#..']);
    }
  });
});

describe('a map', () => {
  // prettier-ignore
  it.each<[string, string[], object?]>([
    ['1 1 1\n1 1 1', ['###', '###']],
    ['111\n1 1\n111', ['###', '#.#', '###']],
    ['0;1;0', ['.#.']],
    ['0,00;1,00', ['.#']],
    ['0,1;1,0', ['.#', '#.']],
    ['-0.0 +1\n1e0 0E+00', ['.#', '#.']],
    [';1,00;\n;;', ['.#.', '...']],
    ['x,,\n,x', ['#..', '.#.']],
    ['a,b,c\n0,1,0', ['.#.']],
    ['3\n..#\n...\n#..', ['..#', '...', '#..']],
    ['2x3\n..#\n...', ['..#', '...']],
    ['# #\n\n  #\n', ['#.#', '...', '..#']],
    ['###\n\n# #\n\n###', ['###', '#.#', '###']],
    ['Maze (easy)\n####\n#A B\n#', ['####', '#...', '#...'], { start: at(1, 1), end: at(1, 3) }],
    [',,\n,K,0\n,1,G', ['..', '#.'], { start: at(0, 0), end: at(1, 1) }],
    ['S,,x\n,,H', ['..#', '...'], { start: at(0, 0), end: at(1, 2) }],
    ['type octile\nheight 1\nwidth 7\nmap\n.GS@OTW', ['...####']],
    ['((0, 1), (1, 0))', ['.#', '#.']],
    ['["# #", " S "]', ['#.#', '...'], { start: at(1, 1) }],
    [' \n\t\n', []],
    ['\t#####\n\t#S E#\n\t#####', ['#####', '#...#', '#####'], { start: at(1, 1), end: at(1, 3) }],
    ['#####\n  #   # \n  #####', ['#####', '#...#', '#####']],
    ['# #  \n  #', ['#.#', '..#']],
    ['..#\n\t#..\n\t...', ['..#', '#..', '...']],
    ['[0 0 1; ...\n 1 0 0]', ['..#', '#..']],
    ['# maze\n[[0,0,1],[1,0,0]]', ['..#', '#..']],
    ['{"map": [[0, 1], [1, 0]], "name": "x"}', ['.#', '#.']],
    ['Title,,\n,,\n,x,\nx,,', ['.#.', '#..']],
    ['Maze\n..#.\n....', ['..#.', '....']],
    ['a|b\n-|-\n |x\nx| ', ['.#', '#.']],
    ['0,0;;\n1,0;;', ['..', '#.']],
    ['0 0\t0 1\n1 0\t0 0', ['...#', '#...']],
    // Each of these is one board, despite its blank lines.
    ['..\n.#\n\n#.\n..\n##', ['..', '.#', '#.', '..', '##']],
    ['..\n\n.#\n\n#.\n\n..', ['..', '.#', '#.', '..']],
    ['4 2\n..\n.#\n\n#.\n..', ['..', '.#', '#.', '..']],
    ['##\n #\n\n# \n##', ['##', '.#', '..', '#.', '##']],
    ['[0 0; 0 1;\n 1 0; 0 0]', ['..', '.#', '#.', '..']],
    // A space may separate the cells of a drawing, or may itself be a square.
    ['# # # #\n#     #\n# # # #', ['####', '#..#', '####']],
    ['  # #   # \n  #     # \n  # #   # ', ['##.#', '#..#', '##.#']],
    ['# # # #\nS\n# # # #', ['####', '....', '####'], { start: at(1, 0) }],
    ['3 3\n# # #\n#   #\n# # #', ['###', '#.#', '###']],
    ['3 7\n# # # #\n#     #\n# # # #', ['#.#.#.#', '#.....#', '#.#.#.#']],
    ['# # # #\n\n# # # #\n\n# # # #\n       \n# # # #', ['#.#.#.#', '.......', '#.#.#.#', '.......', '#.#.#.#', '.......', '#.#.#.#']],
    ['#   #\n#   #\n#   #\n#   #', ['#...#', '#...#', '#...#', '#...#']],
    // These lines of numbers are rows of the board, though they look like its size.
    ['1 1\n1111\n  1', ['#.#.', '####', '..#.']],
    ['1,1\n1,,1', ['##.', '#.#']],
    ['0,1,0\n,,#', ['.#.', '..#']],
    ['1,1\n1,0', ['##', '#.']],
    [`10 10${'\n#        #'.repeat(10)}`, Array(10).fill('#........#')],
    ['10,1\nx|||||x||x||', ['#....#.#..']],
    ['11,1\n,1,,,,,,,,1,1', ['.#.......##']],
    // These maps are JSON objects.
    ['{"width": 2, "grid": [[0, 0], [1, 0]], "start": [0, 0]}', ['..', '#.']],
    ['{"width": 2, "height": 1, "layer": {"data": [0, 1]}}', ['.#']],
    ['{"grid": [["#"], [" "]]}', ['#', '.']],
    ['{"rows": [";;", ";;"]}', ['...', '...']],
    ['{"rows": ["..#", "#.."], "authors": ["Ann", "Bob", "Eve"]}', ['..#', '#..']],
    ['{"width": 2, "height": 2, "start": [0, 0], "cells": [0, 1, 1, 0]}', ['.#', '#.']],
    ['{"width": 2, "height": 2, "rows": [".#", "#."]}', ['.#', '#.']],
    ['{"width": 96, "height": 64, "tiles": [[0, 0, 1], [1, 0, 0]]}', ['..#', '#..']],
    ['[{"id": 1, "tiles": [[".", "#"], ["#", "."]], "authors": ["Ann", "Bo"]}]', ['.#', '#.']],
    ['{"map": [[False, True], [True, False]]}', ['.#', '#.']],
  ])('%j is read as %j', (text, rows, marks) => {
    expect(parseTrapMap(text)).toEqual({ rows, ...marks });
  });

  // prettier-ignore
  it.each([
    ['S.T\n.#.\n...', 'has "T" at line 1, cell 3'],
    ['rnbqkbnr\n........', 'has "r" at line 1, cell 1'],
    ['Start,,x\n,x,\nx,,', 'has "Start" at line 1, cell 1'],
    ['#S#\n#|#\n#E#', 'If "|" is a cell, name that.'],
    ['....\n~~~~\n..#.', 'has "~" at line 2, cell 1'],
    ['..#\n...\n~~~', 'has cells outside its code block at line 1.'],
    ['```..#\n#..\n```', 'has cells outside its code block at line 1.'],
    ['S.#\n*.E\nstart (0, 1)', 'at line'],
    ["[0 0 1; 1 0 0]'", `has "'" outside its rows`],
    ['np.array([[0, 1], [0, 0]]).T', 'has ").T" outside its rows'],
    [`11 11${'\n#         #'.repeat(10)}`, 'does not fit "11 11" at line 1'],
    ['2 3\n..\n..', 'does not fit "2 3" at line 1'],
    ['100,0,0\n0,100,0', 'has "100" at line 1, cell 1, which may be one cell or several.'],
    ['100,,\n,100,', 'has "100" at line 1, cell 1, which may be one cell or several.'],
    ['0.0 0.1\n1.0 1.0', 'has "0.1" at line 1, cell 2'],
    ['0,00;0,50\n0,00;1,00', 'has "0,50" at line 1, cell 2, which is not a square.'],
    ['0 -1\n0 0', 'has "-1" at line 1, cell 2, which is not a square.'],
    ['1.00000000000000000001 0\n0 0', 'has "1.00000000000000000001" at line 1, cell 1'],
    ['Title\n\n0,0\n0,wall', 'has "wall" at line 4, cell 2, which is not a square'],
    ['wall,wall,0\n0,0,0', 'has "wall" at line 1, cell 1'],
    ['NaN,NaN\n0,0', 'has "NaN" at line 1, cell 1'],
    ['oooo\n....', 'has "o" at line 1, cell 1'],
    ['....\n....\nThe end', 'has "The end" at line 3, which is not a row of the map.'],
    ['only words', 'at line 1, cell 1'],
    ['0010 0100\n1000 0001', 'has "0010" at line 1, cell 1, which may be one cell or several.'],
    ['1.0\n0.0', 'has "0" at line 1, cell 3, which may be part of a number, since the map also has a dot.'],
    ['..\n\n...', 'is ragged: line 1 has 2 cells, but line 3 has 3 cells.'],
    ['4 5\n....\n....', 'has 2 rows and 4 columns, which does not fit "4 5" at line 1.'],
    ['S.\n.K', 'marks the start twice, at line 1 and line 2. Give one, or name the symbols in legend.'],
    ['E.B', 'marks the end twice, at line 1.'],
    ['[[0 0 ... 0]\n [0 1 ... 0]]', 'has "..." at line 1, cell 3, where its printout left cells out.'],
    ['[[0 0]\n ...\n [0 1]]', 'has a stray "..." near line 1.'],
    ['[[0, 0],\n [0, 1],\n [0,', 'has a bracket left open'],
    ['[0, 0],\n[0, 1],\n[0, 1', 'outside its rows'],
    ['[[0, 0],\n [0, null]]', 'has "null" at line 2, cell 2'],
    ['[[[0, 1]]]', 'has a stray "[["'],
    ['[[0]]\n[[1]]', 'has a stray "][" near line 1. Give one whole matrix.'],
    ['[0, 0]\n[0, 1]\n1, 1', 'outside its rows'],
    ['```\n..\n```\n```\n#.\n```', 'has cells outside its code block at line 5.'],
    ['type octile\nheight 2\nwidth 2\nmap\n..', 'has 1 row and 2 columns, which does not fit its header.'],
    ['type octile\nheight 1\nwidth 2\nmap\n.#', 'has "#" at line 5, cell 2, which is not a square.'],
    ['..\n.#\n\n#.\n..\n\n\n##\n..', 'has a second board, which begins at line 4.'],
    ['..\n.#\n\n#..\n...', 'has a second board, which begins at line 4.'],
    ['0,0\n0,1\n,\n1,0\n0,0', 'has a second board, which begins at line 4.'],
    ['[0, 0]\n[0, 1]\n\n[1, 0]\n[0, 0]', 'has a second board, which begins at line 4.'],
    ['2 3\n0 0 1\n1 0 0\n1 3\n0 0 0', 'has "1 3" at line 4, which is not a row of the map. Give only the rows of one board'],
    ['3\n###\n# #\n###\n3\n###\n# #\n###', 'has "3" at line 5, which is not a row'],
    ['|a|b|\n|-|-|\n|0|1|\n\n|a|b|\n|-|-|\n|0|1|', 'has a second board, which begins at line 5.'],
    ['type octile\nmap\n..\ntype octile\nmap\n..', 'at line 4'],
    ['Level 1\n..#\n...\n\nLevel 2\n...', 'has "Level 2" at line 5, which is not a row'],
    ['2\n2 3\n..#\n...\n1 3\n#..', 'has "2 3" at line 2, which is not a row'],
    ['1\n#####\n#   #\n#####', 'has "1" at line 1, which is not a row'],
    ['2\n0 0\n1 2\n..#\n...', 'has "0 0" at line 2, which is not a row'],
    ['2 3\n..#\n...\n0 0', 'has "0 0" at line 4, which is not a row'],
    ['..\n#.\n0 0', 'has "0 0" at line 3, which is not a row'],
    ['..#.\n#...\n(1, 3)', 'has "(1, 3)" at line 3, which is not a row'],
    ['0 0 1 0\n1 0 0 0\n1 3', 'has "1 3" at line 3, which is not a row'],
    ['3 3\n0 0 1\n0 0 0\n1 0 0\n0 0 2 2', 'at line 5'],
    ['0 1 0\n0 1\n0 1 0', 'is ragged'],
    ['000\n010\n01', 'is ragged'],
    ['row,col\n3,2\n0,4', 'has no rows of a map, but a list of squares. Give those in traps'],
    ['[[3, 2], [0, 4]]', 'but a list of squares'],
    ['b3 c4 h8', 'but a list of squares'],
    ['{"a": [[0]], "b": {"width": 1, "c": [0, 1]}}', 'has several lists that could be the map: "a", "b.c".'],
    ['{"levels": [[[0]], [[1]], [[0]], [[1]], [[0]]]}', '"levels[2]", "levels[3]". Give one.'],
    ['{"width": {"valueOf": 1, "toString": 1}, "cells": [0, 1]}', 'is a JSON object with no map in it.'],
    ['{"width": 3, "height": 1, "data": [10, 11, 11]}', 'has "10" at row 0 of "data", cell 1'],
    ['{"map": [[0, 1]], "start": [0, 0],}', 'is not valid JSON.'],
    ['{"width": 3, "cells": [0, 1, 0, 1]}', 'is a JSON object with no map in it.'],
    ["{'width': 2, 'cells': [0, 1, 0, 1]}", 'has a flat list and a width, but is not JSON.'],
    ['{"grid": [[0, 0, 0], [0, null, 0]]}', 'has "null" at row 1 of "grid", cell 2'],
    ['XOO\nOOX', 'Name "O" in legend, under free, traps, start or end.'],
    ['.TW\nW..', 'Name "T", "W" in legend'],
    ['-1 42 -1\n42 -1 -1', '"-1", "42" in legend'],
    ['⬜⬜⬛\n⬛⬜⬜', '"⬜", "⬛" in legend'],
    ['000000\n0    0\n0 00 0\n000000', 'has "000000" at line 1, cell 1'],
    ['#######\n#.,...#\n#######', 'If "," is a cell, name that.'],
    ['2 3\n..#\n#..\nEND', 'at line 4'],
    ['{"width": 5, "height": 5, "walls": [[0, 1], [1, 1], [1, 0]]}', 'does not fit width 5, height 5 around "walls"'],
    ['{"width": 16, "height": 24, "walls": [[0, 1], [1, 1]]}', 'width 16, height 24'],
    ['{"width": 5, "level": {"walls": [[0, 1], [1, 1]]}}', 'has 2 rows and 2 columns'],
    ['{"width": 4, "height": 3, "grid": [[0, 0, 1], [1, 0, 0]]}', 'has 2 rows and 3 columns'],
    ['{"width": 3, "height": 2, "data": [0, 0, 1, 1, 0], "path": [[0, 0], [1, 1]]}', 'around "path"'],
    ['{"width": 2, "map": "..\\n#.", "start": [0, 1]}', 'is a JSON object with no map in it.'],
    ['{"layers": [{"width": 3, "height": 2, "data": "AAAA"}]}', 'save the layers as CSV'],
    ['+--+\n|  |\n+--+', 'Name "+", "-", "|" in legend'],
    ['#####\n#. .#\n#####', 'If " " is a cell, name that.'],
  ])('%j is refused: it %s', (text, message) => {
    expect(() => parseTrapMap(text)).toThrow(message);
  });

  it('may be 100 levels deep in JSON, but no deeper', () => {
    const nested = (depth: number) => `${'{"a":'.repeat(depth)}[[0, 1]]${'}'.repeat(depth)}`;
    expect(parseTrapMap(nested(100)).rows).toEqual(['.#']);
    expect(() => parseTrapMap(nested(101))).toThrow('more than 100 levels deep');
  });

  it('may be under the names of 2,048 columns', () => {
    const names = Array.from({ length: 2048 }, (_, col) => `"Column number ${col}"`);
    expect(parseTrapMap(`${names}\n${Array(2048).fill(0)}`).rows).toEqual(['.'.repeat(2048)]);
  });

  it('is read in the way that fits a given board', () => {
    const spaced = '# # #\n#   #\n# # #';
    expect(parseTrapMap(spaced, {}, { rows: 3, cols: 5 }).rows).toEqual([
      '#.#.#',
      '#...#',
      '#.#.#',
    ]);
    expect(parseTrapMap(spaced, {}, { rows: 3, cols: 3 }).rows).toEqual(['###', '#.#', '###']);
    const parted = '###\n# #\n\n# #\n###';
    expect(parseTrapMap(parted, { free: [' '] }, { rows: 5, cols: 3 }).rows[2]).toBe('...');
    const blocks = '..\n.#\n\n#.\n..';
    expect(parseTrapMap(blocks, {}, { rows: 4, cols: 2 }).rows).toHaveLength(4);
    expect(() => parseTrapMap(blocks, {}, { rows: 2, cols: 2 })).toThrow('second board');
  });

  it('is refused for its size before its short lines are padded', () => {
    expect(() => parseTrapMap(`#${' '.repeat(1e6)}#${'\n#'.repeat(1e3)}`)).toThrow(TooLargeError);
  });

  it('is refused for its size before the lines past the limit are read', () => {
    const rows = `${'.'.repeat(2 ** 20)}\n`.repeat(4);
    expect(parseTrapMap(rows).rows).toHaveLength(4);
    expect(() => parseTrapMap(`${rows}.\n?`)).toThrow('squares, but passes that at line 5.');
  });
});

describe('a legend', () => {
  // prettier-ignore
  it.each<[string, Legend, string[], object?]>([
    ['@.#\n..$', { start: '@', end: '$' }, ['..#', '...'], { start: at(0, 0), end: at(1, 2) }],
    ['Wooo\nooWo', { free: ['o'], otherwise: 'TRAP' }, ['#...', '..#.']],
    ['3 3\n2 1 0\n0 0 0\n0 1 3', { start: '2', end: '3' }, ['.#.', '...', '.#.'], { start: at(0, 0), end: at(2, 2) }],
    ['S.o\n#xE', { free: ['.'], otherwise: 'TRAP' }, ['#.#', '###']],
    ['SoO\n.#.', { free: ['o'], traps: ['O'] }, ['..#', '.#.'], { start: at(0, 0) }],
    ['1.0 0.0\n1. 1e0', { free: ['1'], traps: ['0'] }, ['.#', '..']],
    ['[[True, False], [True, True]]', { free: ['true'], traps: ['false'] }, ['.#', '..']],
    ['0,,7\n0,0,0', { free: ['0'], otherwise: 'TRAP' }, ['.##', '...']],
    ['0,,0\n,,', { traps: [''] }, ['.#.', '###']],
    [',42,\n,,42', { traps: ['42'] }, ['.#.', '..#']],
    ['10,11\n11,10', { traps: ['1'], otherwise: 'FREE' }, ['..', '..']],
    ['10,11\n11,10', { free: ['10'], traps: ['11'] }, ['.#', '#.']],
    ['wall,wall\nfloor,door', { free: ['floor'], otherwise: 'TRAP' }, ['##', '.#']],
    ['tree,rock\ngrass,tree', { free: ['grass'], traps: ['rock'], otherwise: 'TRAP' }, ['##', '.#']],
    ['.,wall\ndoor,.', { free: ['.'], otherwise: 'TRAP' }, ['.#', '#.']],
    ['.,..\n..,.', { free: ['.'], traps: [','], otherwise: 'TRAP' }, ['.#..', '..#.']],
    ['5555\n5005\n5555', { free: ['0'], otherwise: 'TRAP' }, ['####', '#..#', '####']],
    [' ---  \n||@+# \n ---  ', { free: ['#', '+'], start: '@', otherwise: 'TRAP' }, ['######', '##...#', '######'], { start: at(1, 2) }],
    ['#.(.#\n#...#\n#.).#', { free: ['.'], otherwise: 'TRAP' }, ['#.#.#', '#...#', '#.#.#']],
    ['###\n#. \n   \n#. \n###', { free: [' '] }, ['###', '#..', '...', '#..', '###']],
    ['+--+\n| -|\n+--+', { traps: ['+', '-', '|'] }, ['####', '#.##', '####']],
    ['+--+\n| -|\n+--+', { free: [' '], otherwise: 'TRAP' }, ['####', '#.##', '####']],
    [' ####\n## .#\n#$ #', { free: [' '], traps: ['$'] }, ['.####', '##..#', '##.#.']],
    ['## ##\n#. o#\n## ##', { traps: ['#'], otherwise: 'FREE' }, ['##.##', '#...#', '##.##']],
    ['W W W W\nW     W\nW W W W', { traps: ['W'] }, ['####', '#..#', '####']],
    ['~~~\n,.,\n~~~', { traps: ['~'], free: [','] }, ['###', '...', '###']],
    ['{"map": [[",", " "], ["#", ","]]}', { traps: [','] }, ['#.', '##']],
    ['[.]\n(.)', { traps: ['[', ']', '(', ')'] }, ['#.#', '#.#']],
    ['⬜️🧱\n🧱⬜', { free: ['⬜️'], traps: ['🧱'] }, ['.#', '#.']],
    ['type octile\nmap\n.SW@', { traps: ['S'], free: ['W'] }, ['.#.#']],
    ['S.\n.E', { free: [], traps: null, start: '', end: '' }, ['..', '..'], { start: at(0, 0), end: at(1, 1) }],
  ])('reads %j by %j as %j', (text, legend, rows, marks) => {
    expect(parseTrapMap(text, legend)).toEqual({ rows, ...marks });
  });

  // prettier-ignore
  it.each<[string, Legend, string]>([
    ['oO\n..', { free: ['o'] }, 'has "O" at line 1, cell 2'],
    ['wall door\nwall wall', { traps: ['wall'] }, 'has "door" at line 1, cell 2'],
    ['..', { free: ['1'], traps: ['1.0'] }, 'has a legend that gives "1.0" two meanings.'],
    ['@.\n.S', { start: '@' }, 'marks the start twice, at line 1 and line 2. Give one, or name the symbols in legend.'],
    ['OO\nOX\n\nXO\nOO', { free: ['O'] }, 'has a second board, which begins at line 4.'],
    ['.,..\n..,.\n,...', { free: ['.'], otherwise: 'TRAP' }, 'If "," is a cell'],
    ['o|oo\noo|o', { free: ['o'], otherwise: 'TRAP' }, 'If "|" is a cell'],
    ['0010,0100\n0001,0100', { free: ['0'], otherwise: 'TRAP' }, 'which may be one cell or several.'],
    ['[[0 5 ... 0]\n [0 5 ... 0]]', { free: ['0'], otherwise: 'TRAP' }, 'its printout left cells out'],
    ['2 2\n0 5\n5 0\n2 2\n0 0\n5 5', { free: ['0'], otherwise: 'TRAP' }, 'does not fit "2 2" at line 1.'],
    ['tree,rock\ngrass,tree', { free: ['grass'], otherwise: 'TRAP' }, 'may be a title, or a row since legend.otherwise'],
    ['Level 1\n..#....\n#......', { free: ['.'], otherwise: 'TRAP' }, 'may be a title, or a row since legend.otherwise'],
    ['#####\n#@$ #\n#####\nTitle: One', { traps: ['#'], otherwise: 'FREE' }, 'at line 4, which is not a row'],
    ['S.#\n#.E', { traps: ['#T'], otherwise: 'FREE' }, 'each symbol of legend must be one cell long.'],
    ['..#\n#..', { traps: ['#T'], otherwise: 'FREE' }, 'each symbol of legend must be one cell long.'],
    ['#####\n#. .#\n#####\n\n#####\n#.. #\n#####', { free: [' '] }, 'has a second board, which begins at line 5.'],
    ['####\n#@ #\n####\n\n####\n# @#\n#.$#\n####', { traps: ['#'], otherwise: 'FREE' }, 'has a second board, which begins at line 5.'],
    ['OO\n```\nOO\n```', { free: ['O'] }, 'has cells outside its code block at line 1.'],
  ])('does not read %j by %j: it %s', (text, legend, message) => {
    expect(() => parseTrapMap(text, legend)).toThrow(message);
  });
});
