// A link holds a view's whole state in the URL fragment, as in "#dialer?length=7". Browsers never
// send the fragment, so no server limits its length. `search` is the part after the "?".

export const VIEWS = ['board', 'dialer', 'puzzles', 'history'] as const;
export type View = (typeof VIEWS)[number];

export type Params = Record<string, string | number | null | undefined>;

export function linkTo(view: View, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#${view}${given.length === 0 ? '' : '?'}${search.toString().replaceAll('%2C', ',')}`;
}

/** Reads one parameter. Returns undefined if the link lacks it, or if `parse` cannot read it. */
export type ReadParam = <T>(name: string, parse: (text: string) => T | undefined) => T | undefined;

/** A link's parameter is left unread if its name is unknown or its value is invalid. */
export type UnreadParams = readonly (readonly [name: string, text: string])[];

/** Builds a view's state with `stateOf`, and lists the parameters left over in `unread`. */
export function readLink<State>(
  search: string,
  stateOf: (read: ReadParam) => State,
): State & { readonly unread: UnreadParams } {
  const params = new URLSearchParams(search);
  const state = stateOf((name, parse) => {
    const text = params.get(name);
    const value = text ? parse(text) : undefined;
    if (value !== undefined) params.delete(name);
    return value;
  });
  return { ...state, unread: [...params].filter(([, text]) => text !== '') };
}

export function oneOf<T extends string>(options: readonly T[]): (text: string) => T | undefined {
  return (text) => options.find((option) => option === text);
}
