const MiB = 2 ** 20;

/** These limit a request and the server. Limits on a solver's arguments are in src/service. */
export const LIMITS = {
  body: {
    bytes: 8 * MiB,
    /** JSON values are limited, since parsing and coercing more would hold up other requests. */
    values: 500_000,
    /** Keys are limited, since graphql-js prints the whole object for each unknown key in it. */
    keys: 100,
    variables: 5000,
    depth: 64,
  },

  request: {
    documentBytes: MiB,
    tokens: 20_000,
    /** Lines are limited, since graphql-js locates each error by scanning the lines before it. */
    lines: 40_000,
    /** This bounds recursion. It is the depth of brackets, summed over the whole document. */
    nesting: 500,
    /** This is how deeply fields may nest. */
    depth: 15,
    /** Selections are counted with every fragment written out where it is spread. */
    selections: 20_000,
    validationErrors: 20,
    solverFields: 100,
    /** This limits an operation's name, a client's name and an alias, since records store them. */
    nameLength: 1024,
    /** An export repeats the document and variables for each solver field, and each copy counts. */
    recordedRequestBytes: 16 * MiB,
    /** One request may use this much memory, and so may all requests in flight together. */
    budgetBytes: 128 * MiB,
    pathSquares: 1_000_000,
    /** A response lists this many field errors, besides those that have a record in the history. */
    errors: 200,
  },

  server: {
    requests: 1024,
    /** A request whose connection neither sends nor reads for this long is dropped. */
    silenceMs: 10_000,
    /** A whole request must arrive within this time. */
    receiveMs: 60_000,
  },
} as const;
