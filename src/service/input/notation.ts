import { badInput, overLimit } from '../../errors.js';
import { NotationError, TooLargeError } from '../../notation/error.js';

export function readNotation<T>(name: string, text: string, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw (error instanceof TooLargeError ? overLimit : badInput)(`${name} ${error.message}`);
  }
}

/** A decoder writes U+FFFD for bytes that it cannot read, and UTF-16 read as UTF-8 has NULs. */
export function checkEncoding(name: string, text: string): void {
  if (!text.includes('\ufffd') && !text.includes('\0')) return;
  throw badInput(`${name} is wrongly encoded: it has U+FFFD or NUL. Save its file as UTF-8.`);
}
