import Sqlite from 'better-sqlite3';

let loaded: typeof Sqlite | undefined;

/** SQLite's driver, with its native part loaded. */
export function loadSqlite(): typeof Sqlite {
  if (loaded !== undefined) return loaded;
  // The driver accepts `file:` URIs only if this variable is set when the process first loads it.
  const { SQLITE_USE_URI } = process.env;
  process.env.SQLITE_USE_URI = '1';
  try {
    new Sqlite(':memory:').close();
    return (loaded = Sqlite);
  } finally {
    if (SQLITE_USE_URI === undefined) delete process.env.SQLITE_USE_URI;
    else process.env.SQLITE_USE_URI = SQLITE_USE_URI;
  }
}
