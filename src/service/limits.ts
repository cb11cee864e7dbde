import { MAX_GRID_SQUARES } from '../solver/board/index.js';

const MiB = 2 ** 20;

/** Every limit that a client can meet. docs/api.md lists them. */
export const LIMITS = {
  boardSide: 1e9,
  /** Of an argument on the infinite board. A path may pass beyond it. */
  coordinate: 1e9,
  traps: 100_000,
  /** A board with more squares than this is searched by a method whose cost grows with its traps. */
  largeBoardSquares: MAX_GRID_SQUARES,
  largeBoardTraps: 10_000,
  trapMapSquares: 2048 ** 2,
  distanceMapSquares: 512 ** 2,
  pathPage: 100_000,

  dialerExactLength: 1e7,
  dialerModulusDigits: 1000,
  dialerDynamicProgrammingLength: 100_000,
  dialerEnumerationLength: 16,
  dialerNumbersLength: 1000,
  dialerNumbersPage: 1000,

  historyPage: 100,

  request: {
    bodyBytes: 8 * MiB,
    /** More than a full body of squares has. Each takes 250 bytes, even an empty one sent in 3. */
    bodyObjects: 600_000,
    documentBytes: MiB,
    tokens: 20_000,
    /** Locating each error walks the lines before it. */
    lines: 40_000,
    /** Brackets, summed over a document's definitions. Far above `depth`: it bounds recursion. */
    nesting: 500,
    depth: 15,
    /** With every fragment written out where it is spread. */
    selections: 20_000,
    solverFields: 100,
    /** Each record repeats its request, so this bounds what one request adds to an export. */
    recordedBytes: 16 * MiB,
  },

  computation: {
    defaultTimeoutMs: 10_000,
    heapMiB: 512,
    /** Waiting for a thread. One request's solver fields must fit. */
    queue: 128,
  },

  /** For all requests together. Past these the answer is OVERLOADED. */
  server: {
    requests: 1024,
    /** Of bodies, records and responses, beyond what each request may hold freely. */
    sharedBytes: 80 * MiB,
    freeBytesEach: 32 * 1024,
    /** Downloads and verifications, for each caller, so that none can keep out another. */
    longReads: 4,
    /** A connection that neither sends nor reads for this long is dropped. */
    silenceMs: 10_000,
    receiveMs: 60_000,
  },

  response: {
    bytes: 64 * MiB,
    pathSquares: 1_000_000,
    /** Those of recorded computations aside. */
    errors: 200,
  },
} as const;
