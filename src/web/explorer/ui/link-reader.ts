import { quote } from '../../../notation/text.js';

export interface LinkReader {
  /** Undefined if the link does not give it, or if `parse` cannot read it. */
  readonly read: <T>(name: string, parse: (text: string) => T | undefined) => T | undefined;
  /** The values so far that could not be read, such as `length "abc"`. */
  readonly unread: readonly string[];
}

/** Keeps note of what it had to leave out, so that a view can say so. */
export function linkReader(search: string): LinkReader {
  const params = new URLSearchParams(search);
  const unread: string[] = [];
  return {
    unread,
    read(name, parse) {
      const text = params.get(name);
      if (text === null || text === '') return undefined;
      const value = parse(text);
      if (value === undefined) unread.push(`${name} ${quote(text)}`);
      return value;
    },
  };
}
