const MiB = 2 ** 20;

/** The limits on a request and on the server. Those on a question are in its kind's definition. */
export const LIMITS = {
  request: {
    bodyBytes: 8 * MiB,
    /** Parsing makes an object of `{}`, so a body of those would fill the heap long before 8 MiB. */
    bodyObjects: 600_000,
    /** Different objects or numbers in one list variable. Coercing more would hold up every other request. */
    listItems: 120_000,
    documentBytes: MiB,
    tokens: 20_000,
    /** graphql-js finds the place of each error by walking the lines before it. */
    lines: 40_000,
    /** Brackets, summed over a document's definitions. It bounds the parser's recursion. */
    nesting: 500,
    depth: 15,
    /** With every fragment written out where it is spread. */
    selections: 20_000,
    validationErrors: 20,
    solverFields: 100,
    /** Of the operation's name, the client's name and an alias, which each record stores whole. */
    nameLength: 1024,
    /** Each record repeats its request, so these two bound what one request adds to an export. */
    recordedRequestBytes: 16 * MiB,
    recordedOutcomeBytes: 16 * MiB,
  },

  response: {
    bytes: 64 * MiB,
    pathSquares: 1_000_000,
    /** Not counting those of recorded computations. */
    errors: 200,
  },

  /** For all requests together. Past these the answer is OVERLOADED. */
  server: {
    requests: 1024,
    /** Of bodies, answers and responses. */
    sharedBytes: 80 * MiB,
    /** What each request may hold outside `sharedBytes`, so that a small one never lacks room. */
    freeBytesEach: 32 * 1024,
    /** Computations that wait for a thread. One request's solver fields must fit. */
    queue: 128,
    /** Downloads and verifications, for each caller. */
    longReads: 4,
    /** A request whose connection neither sends nor reads for this long is dropped. */
    silenceMs: 10_000,
    receiveMs: 60_000,
  },
} as const;
