import type { Ticket } from '../../service/capacity.js';
import { LIMITS } from '../../service/limits.js';
import { grouped, mebibytes, overLimit } from '../../service/refusal.js';

/** What an item of a list holds in memory. No distance takes more than this to send. */
export const LIST_ITEM_BYTES = 8;

/** What one request has used of its own limits. All of it is held of the server's capacity too. */
export class RequestBudget {
  private refusal: Error | undefined;
  private sentBytes = 0;
  private loadedBytes = 0;
  private recordedBytes = 0;
  private pathSquares = 0;

  constructor(private readonly ticket: Ticket) {}

  /** For what goes into the response. */
  send(bytes: number): void {
    this.charge(this.sentBytes, bytes);
    this.sentBytes += bytes;
  }

  /** Once anything was refused, pages are too: each of their fields would make its own error. */
  sendPage(bytes: number): void {
    if (this.refusal !== undefined) throw this.refusal;
    this.send(bytes);
  }

  sendText<Text extends string | null>(text: Text): Text {
    this.send(text === null ? 0 : Buffer.byteLength(text));
    return text;
  }

  /** For what is read from storage, sent or not. Once anything was refused, reading ends. */
  load(bytes: number): void {
    if (this.refusal !== undefined) throw this.refusal;
    this.charge(this.loadedBytes, bytes);
    this.loadedBytes += bytes;
  }

  sendPath(squares: number, bytesEach: number): void {
    if (this.pathSquares + squares > LIMITS.response.pathSquares) {
      throw overLimit(
        `A response may hold at most ${grouped(LIMITS.response.pathSquares)} path squares, and ` +
          `this path would make it ${grouped(this.pathSquares + squares)}. Ask in several requests.`,
      );
    }
    this.send(squares * bytesEach);
    this.pathSquares += squares;
  }

  /** For what the request's records will repeat. */
  record(bytes: number): void {
    const total = this.recordedBytes + bytes;
    if (total > LIMITS.request.recordedBytes) {
      throw overLimit(
        `This request would record ${grouped(total)} bytes: its document and variables once for ` +
          'each solver field, and the input of each replay. The limit is ' +
          `${mebibytes(LIMITS.request.recordedBytes)}. Ask in several requests.`,
      );
    }
    this.ticket.hold(bytes);
    this.recordedBytes = total;
  }

  private charge(used: number, bytes: number): void {
    try {
      if (used + bytes > LIMITS.response.bytes) throw this.refusal ?? responseTooLarge();
      this.ticket.hold(bytes);
    } catch (error) {
      this.refusal ??= error as Error;
      throw error;
    }
  }
}

function responseTooLarge(): Error {
  return overLimit(
    `A response may hold at most ${mebibytes(LIMITS.response.bytes)} of answers and stored text. ` +
      'Ask for a smaller page or fewer large fields.',
  );
}
