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
