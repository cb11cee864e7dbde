import { hash } from 'node:crypto';

/**
 * Some proxies pass on both /knight and /knight/ as /. Relative addresses need the slash, and only
 * the browser knows whether it is there. The script is inline because no file could be found yet.
 */
const SCRIPT =
  "if (!location.pathname.endsWith('/')) " +
  "history.replaceState(null, '', location.href.replace(/[?#]|$/, '/$&'));";

/** What lets the script run under the content security policy. */
export const FINAL_SLASH_SOURCE = `'sha256-${hash('sha256', SCRIPT, 'base64')}'`;

/** Puts the script before anything that has an address. */
export function withFinalSlash(html: string): string {
  return html.replace('</title>', (title) => `${title}\n    <script>${SCRIPT}</script>`);
}
