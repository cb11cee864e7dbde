/**
 * Returns the URL of a path on the server, under whatever prefix a proxy gives it. A page's own
 * depth varies, but its scripts are always in assets/.
 */
export function serverUrl(path: string): string {
  return new URL(path, new URL(/* @vite-ignore */ '..', import.meta.url)).href;
}
