/**
 * The address of one of the server's routes, under whatever prefix a proxy gives it. A page's own
 * depth varies, but its scripts are always in assets/.
 */
export function serverUrl(route: string): string {
  return new URL(route, new URL(/* @vite-ignore */ '..', import.meta.url)).href;
}
