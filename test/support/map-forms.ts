// These helpers write a board in each of the forms that people have maps in.
import fc from 'fast-check';

/** A true cell is a trap. Any `symbols` replace the ones that a form would write. */
export type Grid = readonly (readonly boolean[])[] & { symbols?: [free: string, trap: string] };
export type Form = (grid: Grid) => string;

const cells = (grid: Grid, free: string, trap: string) =>
  grid.map((row) =>
    row.map((isTrap) =>
      (isTrap ? trap : free).replace(/[^" ]+/, (usual) => grid.symbols?.[Number(isTrap)] ?? usual),
    ),
  );

const lines = (grid: Grid, free: string, trap: string, between = '') =>
  cells(grid, free, trap).map((row) => row.join(between));

const table =
  (free: string, trap: string, between = ''): Form =>
  (grid) =>
    lines(grid, free, trap, between).join('\n');

const eachLine =
  (form: Form, change: (line: string) => string): Form =>
  (grid) =>
    form(grid).split('\n').map(change).join('\n');

const around =
  (before: string, form: Form, after = ''): Form =>
  (grid) =>
    before + form(grid) + after;

const nested =
  (free: string, trap: string, between: string, rowBreak: string): Form =>
  (grid) =>
    `[${lines(grid, free, trap, between)
      .map((row) => `[${row}]`)
      .join(rowBreak)}]`;

const widthOf = (grid: Grid) => grid[0]!.length;
const DOTS = table('.', '#');
const BITS = table('0', '1');
const CSV = table('0', '1', ',');

const jsonCells = (grid: Grid) =>
  cells(grid, '0', '1').map((row) => row.map((cell) => (/\d/.test(cell) ? Number(cell) : cell)));

export const FORMS: Record<string, Form> = {
  dots: DOTS,
  bits: BITS,
  'dots and x': table('.', 'x'),
  'dots and ones': table('.', '1'),
  'zeros and X': table('0', 'X', ' '),
  csv: CSV,
  semicolons: table('0', '1', ';'),
  tabs: table('.', '#', '\t'),
  spaces: table('0', '1', ' '),
  'spaced dots': table('.', '#', ' '),
  'aligned columns': eachLine(table('0', '1', '   '), (line) => `  ${line} `),
  'commas and spaces': table('0', '1', ', '),
  'commas and tabs': table('0', '1', ',\t'),
  'no-break spaces': table('.', '#', '\u00a0'),
  'a comma after each row': eachLine(CSV, (line) => `${line},`),
  'a comma after spaced rows': eachLine(table('0', '1', ' '), (line) => `${line},`),
  'a comma after drawn rows': eachLine(DOTS, (line) => `${line},`),
  'a semicolon after each row': eachLine(table('0', '1', ' '), (line) => `${line};`),
  'a semicolon after csv rows': eachLine(CSV, (line) => `${line};`),
  indented: eachLine(DOTS, (line) => `    ${line}`),
  'indented by a tab': eachLine(BITS, (line) => `\t${line}`),
  'csv indented by a tab': eachLine(CSV, (line) => `\t${line}`),
  'double spaced': eachLine(DOTS, (line) => `${line}\n`),
  'a margin': around(
    ',,,\n',
    eachLine(CSV, (line) => `,${line},,`),
    '\n,,\n,,,,',
  ),
  stars: table('.', '*'),
  'at signs': table('.', '@'),
  bars: table('0', '1', '|'),
  'framed by bars': eachLine(table(' ', 'x', ' | '), (line) => `| ${line} |`),
  quoted: table('"0"', '"1"', ','),
  'quoted rows': eachLine(CSV, (line) => `"${line}"`),
  'trailing points': table('0.', '1.', ' '),
  decimals: table('0.0', '1.0', ','),
  'mixed decimals': table('0', '1.0', ','),
  savetxt: around('# board of the day\n', table('0.000000e+00', '1.000000e+00', ' ')),
  'decimal commas': table('0,00', '1,00', ';'),
  'short decimal commas': table('0,0', '1,0', ';'),
  'decimal commas between tabs': table('0,00', '1,00', '\t'),
  'quoted decimal commas': table('"0,0"', '"1,0"', ','),
  booleans: table('FALSE', 'TRUE', ','),
  'spaced booleans': table('false', 'true', ' '),
  'only the traps': table('', 'x', ','),
  'only the traps, between semicolons': table('', '1', ';'),
  'only the traps, between tabs': table('', 'X', '\t'),
  json: nested('0', '1', ',', ','),
  'pretty json': (grid) =>
    JSON.stringify({ map: grid.symbols ? cells(grid, '0', '1') : grid }, null, 2),
  'json rows': (grid) => JSON.stringify(lines(grid, '.', '#'), null, 2),
  'json characters': (grid) => JSON.stringify(cells(grid, '.', '#')),
  python: around('grid = ', nested('False', 'True', ', ', ',\n    ')),
  'python rows': (grid) =>
    `[${lines(grid, '0', '1')
      .map((row) => `'${row}'`)
      .join(', ')}]`,
  'a list a line': eachLine(table('0', '1', ', '), (line) => `[${line}]`),
  'numpy print': nested('0.', '1.', ' ', '\n '),
  'numpy print, wrapped': (grid) =>
    nested('0', '1', ' ', '\n ')(grid).replace(/((?:\d ){3})/g, '$1\n  '),
  'numpy repr': around('array(', nested('0', '1', ', ', ',\n       '), ', dtype=int8)'),
  c: (grid) =>
    `int grid[${grid.length}][${widthOf(grid)}] = {\n${lines(grid, '0', '1', ', ')
      .map((row) => `  {${row}},\n`)
      .join('')}};`,
  matlab: (grid) => lines(grid, '0', '1', ' ').join('; '),
  'matlab with commas': (grid) => `A = [${lines(grid, '0', '1', ',').join(';')}];`,
  'matlab on lines': around('[', table('0', '1', ' '), ']'),
  'markdown table': (grid) =>
    `|${' 0 |'.repeat(widthOf(grid))}\n|${':-:|'.repeat(widthOf(grid))}\n${eachLine(table(' ', '#', ' | '), (line) => `| ${line} |`)(grid)}`,
  fence: around('My board, 2 of 3:\n```text\n', DOTS, '\n```\nThat is all.'),
  'sep line': around('sep=;\n', table('0', '1', ';')),
  title: around('Level 1,,,\nDrawn on 2026-01-31\n,,,\n', CSV),
  'column names': (grid) => `${grid[0]!.map((_, col) => `col${col}`).join()}\n${CSV(grid)}`,
  'rows and columns first': (grid) => `${grid.length} ${widthOf(grid)}\n${DOTS(grid)}`,
  'columns and rows first': (grid) =>
    `${widthOf(grid)} ${grid.length}\n${table('0', '1', ' ')(grid)}`,
  'moving ai': (grid) =>
    `type octile\nheight ${grid.length}\nwidth ${widthOf(grid)}\nmap\n${table('G', 'T')(grid)}`,
  drawn: table(' ', '#'),
  'json with other lists': (grid) =>
    JSON.stringify({ tags: ['easy', 'maze'], level: { grid: jsonCells(grid) }, goal: [2, 3] }),
  'json rows with other lists': (grid) =>
    JSON.stringify({ size: [4, 5], rows: lines(grid, '.', '#') }, null, 2),
  'flat json': (grid) =>
    JSON.stringify({ layers: [{ data: jsonCells(grid).flat(), width: widthOf(grid) }] }),
};

/** These are ways to save a file, none of which changes a form's meaning. */
export const SAVINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => `${text}\n`,
  (text) => `\n${text}\n\n`,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  (text) => text.replaceAll('\n', '\r'),
];

/** Generates grids of every density. Each has a free square, for the knight to stand on. */
export const grids: fc.Arbitrary<Grid> = fc
  .tuple(fc.integer({ min: 2, max: 13 }), fc.integer({ min: 2, max: 13 }), fc.nat(10))
  .chain(([rows, cols, density]) => {
    const cell = fc.noBias(fc.nat(9)).map((roll) => roll < density);
    const row = fc.array(cell, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .filter((grid) => grid.flat().includes(false));

export const rowsOf = (grid: Grid) =>
  grid.map((row) => row.map((trap) => (trap ? '#' : '.')).join(''));

/** Generates grids that suit a form. A drawing shows its size only if a trap touches each edge. */
export const gridsFor = (form: string) =>
  grids.filter((grid) => {
    const edges = [
      grid[0]!,
      grid.at(-1)!,
      grid.map((row) => row[0]),
      grid.map((row) => row.at(-1)),
    ];
    return form !== 'drawn' || edges.every((edge) => edge.includes(true));
  });
