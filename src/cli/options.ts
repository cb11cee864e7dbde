import { type Command, Option } from 'commander';
import { DEFAULT_DATABASE } from '../history/storage/data-source.js';
import { UsageError } from './exit.js';

export function databaseOption(): Option {
  return new Option('--database <file>', 'the SQLite file of the history')
    .env('KNIGHTQL_DATABASE')
    .default(DEFAULT_DATABASE);
}

export function databaseOf(command: Command): string {
  const { database } = command.optsWithGlobals<{ database: string }>();
  if (database === '') throw new UsageError('--database must not be empty.');
  return database;
}
