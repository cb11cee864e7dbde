import { overLimit } from '../errors.js';
import { formatInteger } from '../notation/text.js';
import { LIMITS } from './limits.js';

const { body } = LIMITS;
const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\,:{}[]');

/** A body is checked as it arrives, since JSON.parse can take a second on half a million keys. */
export class BodyCheck {
  private valueCount = 0;
  /** Each object or list that is still open has its number of keys here, outermost first. */
  private readonly keyCounts: number[] = [];
  private isInString = false;
  private isEscaped = false;

  /** Returns how many JSON values begin in this chunk. Throws LIMIT_EXCEEDED past any limit. */
  countValues(chunk: Uint8Array): number {
    const before = this.valueCount;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.isEscaped) this.isEscaped = false;
      else if (byte === QUOTE) this.isInString = !this.isInString;
      else if (this.isInString) this.isEscaped = byte === BACKSLASH;
      else if (byte === COMMA) this.valueCount++;
      else if (byte === COLON) this.addKey();
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.openContainer();
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.keyCounts.pop();
    }
    if (this.valueCount <= body.values) return this.valueCount - before;
    throw overLimit(
      `A request body may have at most ${formatInteger(body.values)} JSON values, and a ` +
        'square with a row and a col is three. Give very many traps as a trapMap, in one string.',
    );
  }

  private openContainer(): void {
    this.valueCount++;
    if (this.keyCounts.push(0) <= body.depth) return;
    throw overLimit(`A request body may nest at most ${body.depth} deep.`);
  }

  private addKey(): void {
    // The body is level 1 and its `variables` object is level 2, so only those may have many keys.
    const limit = this.keyCounts.length > 2 ? body.keys : body.variables;
    const keys = (this.keyCounts.pop() ?? 0) + 1;
    this.keyCounts.push(keys);
    if (keys <= limit) return;
    throw overLimit(
      `A request may have at most ${formatInteger(body.variables)} variables, and an ` +
        `object in one at most ${body.keys} keys.`,
    );
  }
}
