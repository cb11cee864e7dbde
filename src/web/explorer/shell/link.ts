export const VIEWS = ['board', 'dialer', 'puzzles', 'history'] as const;
export type View = (typeof VIEWS)[number];

export type Params = Record<string, string | number | null | undefined>;

/** State lives in the fragment, which is never sent, so its length meets no limit of the server. */
export function linkTo(view: View, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#${view}${given.length === 0 ? '' : '?'}${search.toString().replaceAll('%2C', ',')}`;
}
