/**
 * Returns the URL of a path on the server, under whatever prefix a proxy gives it. Scripts are
 * always served from assets/, so the server's root is one level above this script.
 */
export function serverUrl(path: string): string {
  return new URL(path, new URL(/* @vite-ignore */ '..', import.meta.url)).href;
}
