const MiB = 2 ** 20;

/** These limit a request and the server. The limits on a question are in its kind's definition. */
export const LIMITS = {
  body: {
    bytes: 8 * MiB,
    /** Parsing and coercing more JSON values would hold up every other request. */
    values: 500_000,
    /** graphql-js prints a whole object for each key that it does not know. */
    keys: 100,
    variables: 5000,
    depth: 64,
  },

  request: {
    documentBytes: MiB,
    tokens: 20_000,
    /** graphql-js finds the location of each error by walking the lines before it. */
    lines: 40_000,
    /** This is the depth of brackets, summed over all definitions. It bounds recursion. */
    nesting: 500,
    depth: 15,
    /** Selections are counted with every fragment written out where it is spread. */
    selections: 20_000,
    validationErrors: 20,
    solverFields: 100,
    /** Each record stores the operation's name, the client's name and its alias whole. */
    nameLength: 1024,
    /** Each record repeats its request's document and variables in an export. */
    recordedRequestBytes: 16 * MiB,
    /** One request may spend this much, and so may all requests in flight together. */
    budgetBytes: 128 * MiB,
    pathSquares: 1_000_000,
    /** The errors of recorded computations do not count. */
    errors: 200,
  },

  server: {
    requests: 1024,
    /** A request whose connection neither sends nor reads for this long is dropped. */
    silenceMs: 10_000,
    receiveMs: 60_000,
  },
} as const;
