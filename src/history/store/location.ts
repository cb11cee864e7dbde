// A history's location is the path of a SQLite file, or a PostgreSQL URL.
import { quote } from '../../notation/text.js';
import { ignoredParameters } from './postgres/address.js';

export const DEFAULT_DATABASE = 'knightql.sqlite';

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

export function warningsAbout(location: string): string[] {
  return (isPostgresUrl(location) ? ignoredParameters(location) : []).map(
    (name) => `The PostgreSQL URL has the parameter ${quote(name)}, which is ignored.`,
  );
}
