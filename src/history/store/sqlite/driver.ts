// Two versions of better-sqlite3 are installed, and this file loads whichever works here.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { HistoryError } from '../../errors.js';

const require = createRequire(import.meta.url);

/** Version 12 works on every Node, but only after an install script, which npm 12 does not run. */
const DRIVER = 'better-sqlite3';
/** Version 13 comes with its binaries, but crashes a Node whose Node-API is too old. */
const PREBUILT_DRIVER = 'better-sqlite3-13';
const PREBUILT_MIN_NODE_API = 10;

let loaded: typeof Sqlite | undefined;

/** Call this on the main thread first, since native code cannot see a worker's `process.env`. */
export function loadSqlite(): typeof Sqlite {
  if (loaded !== undefined) return loaded;
  // The driver accepts `file:` URIs only if this variable is set when the process first loads it.
  const { SQLITE_USE_URI } = process.env;
  process.env.SQLITE_USE_URI = '1';
  try {
    return (loaded = firstWorkingDriver());
  } finally {
    if (SQLITE_USE_URI === undefined) delete process.env.SQLITE_USE_URI;
    else process.env.SQLITE_USE_URI = SQLITE_USE_URI;
  }
}

function firstWorkingDriver(): typeof Sqlite {
  // Version 12 goes first because a program that embeds the server may use it too, and two copies
  // of SQLite in one process release each other's file locks.
  const names = [DRIVER];
  if (Number(process.versions.napi) >= PREBUILT_MIN_NODE_API) names.push(PREBUILT_DRIVER);

  const errors: unknown[] = [];
  for (const name of names) {
    try {
      const Driver = require(name) as typeof Sqlite;
      // The native part is loaded by the first connection.
      new Driver(':memory:').close();
      return Driver;
    } catch (error) {
      errors.push(error);
    }
  }

  // The suggested command, unlike `npm rebuild`, works from any folder and when npm skips scripts.
  const folder = dirname(require.resolve(`${DRIVER}/package.json`));
  throw new HistoryError(
    `SQLite's driver is not built for Node ${process.versions.node}. ` +
      `Run: npm run install --prefix "${folder}"`,
    { cause: new AggregateError(errors) },
  );
}
