// These operations take every argument as a variable.

export const shortestPath = (fields = 'moves') => `
  query Path(
    $board: BoardInput, $start: SquareInput, $end: SquareInput,
    $traps: [SquareInput!], $trapMap: [String!], $legend: LegendInput, $fen: String
  ) {
    shortestPath(
      board: $board, start: $start, end: $end,
      traps: $traps, trapMap: $trapMap, legend: $legend, fen: $fen
    ) {
      ${fields}
    }
  }`;

export const reachableCount = (fields = 'count') => `
  query Reach(
    $board: BoardInput, $start: SquareInput!, $maxMoves: Int!,
    $traps: [SquareInput!], $trapMap: [String!]
  ) {
    reachableCount(
      board: $board, start: $start, maxMoves: $maxMoves, traps: $traps, trapMap: $trapMap
    ) { ${fields} }
  }`;

export const dialerCount = (fields = 'count') => `
  query Dial(
    $length: Int!, $startDigit: Int, $endDigit: Int, $modulus: BigInt, $strategy: DialerStrategy
  ) {
    dialerCount(
      length: $length, startDigit: $startDigit, endDigit: $endDigit,
      modulus: $modulus, strategy: $strategy
    ) { ${fields} }
  }`;

export const computation = (fields: string) =>
  `query ($id: ID!) { computation(id: $id) { ${fields} } }`;

export const replay = (fields = 'outcome') =>
  `mutation ($id: ID!) { replay(id: $id) { ${fields} } }`;

export const at = (row: number, col: number) => ({ row, col });

/** This field takes a worker thread about a second, and has a short answer. */
export const SLOW_FIELD =
  'dialerCount(length: 100000, modulus: "' +
  '9'.repeat(950) +
  '", strategy: DYNAMIC_PROGRAMMING) { summary }';
