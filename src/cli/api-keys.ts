// API keys have no flag, since other users of a machine can read a command line.
import { createReadStream } from 'node:fs';
import { readText } from '../history/format/read-lines.js';
import { reasonOf } from '../history/errors.js';
import { UsageError } from './exit.js';
import { splitList, variableOf } from './options.js';

const LOOKS_LIKE_ACCESS_SETTING = /^KNIGHTQL_.*(KEY|JWT|SECRET)/i;
const ACCESS_SETTINGS = ['API_KEYS', 'API_KEYS_FILE', 'JWT_KEYS', 'JWT_SECRET'].map(
  (name) => `KNIGHTQL_${name}`,
);
/** Kubernetes sets these for a service such as knightql-keycloak, so they are not misspellings. */
const KUBERNETES_VARIABLE = /_SERVICE_(HOST$|PORT)|_PORT$|_PORT_\d+_(TCP|UDP|SCTP)/;

/**
 * Throws if a variable looks like a misspelt setting for keys or tokens, since the server would
 * then be open by mistake. It rejects ACCESS_SETTINGS too, so call it only if they are unset.
 */
export function refuseMisspeltKeyVariables(): void {
  const misspelt = Object.keys(process.env).find(
    (name) =>
      LOOKS_LIKE_ACCESS_SETTING.test(name) &&
      name !== 'KNIGHTQL_SIGNING_KEY' &&
      !KUBERNETES_VARIABLE.test(name),
  );
  if (misspelt === undefined) return;
  throw new UsageError(
    `${misspelt} is not a setting of the server, which would start with no keys and serve anyone. ` +
      `Rename it to one of ${ACCESS_SETTINGS.join(', ')}; or unset it; or give --public.`,
  );
}

/** Returns the keys, or undefined if none are set. They are validated later, by resolveSettings. */
export async function readApiKeys(): Promise<object[] | undefined> {
  const { KNIGHTQL_API_KEYS: text, KNIGHTQL_API_KEYS_FILE: file } = process.env;
  if (!file) return text ? parseKeys(text) : undefined;
  if (text) throw new UsageError('Set KNIGHTQL_API_KEYS or KNIGHTQL_API_KEYS_FILE, but not both.');
  const lines = await readText(createReadStream(file)).catch((error: unknown) => {
    // The file's name is removed from Node's message, in case the keys were given in its place.
    const reason = reasonOf(error).replace(`'${file}'`, "'...'");
    throw new UsageError(`KNIGHTQL_API_KEYS_FILE cannot be read: ${reason}.`);
  });
  // Comments are removed, or a commented-out key would go on working with # in its name.
  return parseKeys(lines.replace(/^[ \t]*#.*/gm, ''));
}

function parseKeys(text: string): object[] {
  const keys = splitList(text.replace(/[\r\n]/g, ','));
  // An empty file, or "$A,$B" with neither set, must stop the server and not leave it open.
  if (keys.length === 0) throw new UsageError(`${variableOf('apiKeys')} is set, but has no keys.`);
  return keys.map((key) => {
    const [name, role, ...secret] = key.split(':');
    return { name, role, secret: secret.join(':') };
  });
}
