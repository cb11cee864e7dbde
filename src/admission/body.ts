import { overLimit } from '../errors.js';
import { grouped } from '../notation/text.js';
import { LIMITS } from './limits.js';

const { body } = LIMITS;
const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\,:{}[]');

/**
 * BodyCheck limits the values, keys and depth of a JSON body as its bytes arrive. A check after
 * parsing would come too late: JSON.parse takes up to a second for half a million keys.
 */
export class BodyCheck {
  private values = 0;
  /** This counts the keys so far of each open object or list, outermost first. */
  private readonly keys: number[] = [];
  private isInString = false;
  private isEscaped = false;

  /** Throws LIMIT_EXCEEDED, or returns how many values begin in this chunk. */
  read(chunk: Uint8Array): number {
    const before = this.values;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.isEscaped) this.isEscaped = false;
      else if (byte === QUOTE) this.isInString = !this.isInString;
      else if (this.isInString) this.isEscaped = byte === BACKSLASH;
      else if (byte === COMMA) this.values++;
      else if (byte === COLON) this.addKey();
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.open();
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.keys.pop();
    }
    if (this.values <= body.values) return this.values - before;
    throw overLimit(
      `A request body may have at most ${grouped(body.values)} JSON values, and a square with a ` +
        'row and a col is three. Give very many traps as a trapMap, in one string.',
    );
  }

  private open(): void {
    this.values++;
    if (this.keys.push(0) <= body.depth) return;
    throw overLimit(`A request body may nest at most ${body.depth} deep.`);
  }

  private addKey(): void {
    // The second level is the object of all the variables.
    const limit = this.keys.length > 2 ? body.keys : body.variables;
    const keys = (this.keys.pop() ?? 0) + 1;
    this.keys.push(keys);
    if (keys <= limit) return;
    throw overLimit(
      `A request may have at most ${grouped(body.variables)} variables, and an object in one ` +
        `at most ${body.keys} keys.`,
    );
  }
}
