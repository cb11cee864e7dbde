import { hash } from 'node:crypto';

/**
 * This script adds a missing trailing slash to the page's address, since relative URLs need it. The
 * server cannot redirect instead, because some proxies pass on both /knight and /knight/ as /. The
 * script is inline, since its own URL would be relative too.
 */
const SCRIPT =
  "if (!location.pathname.endsWith('/')) " +
  "history.replaceState(null, '', location.href.replace(/[?#]|$/, '/$&'));";

export const TRAILING_SLASH_SCRIPT_HASH = `'sha256-${hash('sha256', SCRIPT, 'base64')}'`;

/** Inserts the script before any element that has a URL. */
export function withTrailingSlashScript(html: string): string {
  return html.replace('</title>', (title) => `${title}\n    <script>${SCRIPT}</script>`);
}
