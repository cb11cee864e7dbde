import { badInput, overLimit } from '../../errors.js';
import { NotationError, TooLargeError } from '../../notation/error.js';

/** An argument's text, read by `parse`. What that cannot read is refused under the argument's name. */
export function readNotation<T>(name: string, text: string, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw (error instanceof TooLargeError ? overLimit : badInput)(`${name} ${error.message}`);
  }
}

/** A decoder writes U+FFFD for bytes that it cannot read, and UTF-16 read as UTF-8 is full of NULs. */
export function checkEncoding(name: string, text: string): void {
  if (!text.includes('\ufffd') && !text.includes('\0')) return;
  throw badInput(`${name} is wrongly encoded: it has U+FFFD or NUL. Save its file as UTF-8.`);
}
