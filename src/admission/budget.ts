import { type ApiError, overLimit, overloaded } from '../errors.js';
import { mebibytes } from '../notation/text.js';
import { LIMITS } from './limits.js';
import type { SharedResource } from './shared-resource.js';

/** These are rough sizes in memory, in bytes. Any other text costs its own length. */
export const WEIGHTS = {
  /** A character of the response is held as a value, and again as JSON. */
  responseCharacter: 2,
  /** A byte of an answer or of large arguments is copied between threads, and parsed. */
  solverByte: 4,
  /** An item is a number or a string in a list, or a field of a square. */
  item: 12,
  /** An object is any JSON value of the body, or an object or list of the response. */
  object: 32,
  /** This is for a field that graphql-js resolves one value at a time. */
  field: 500,
  /** This also bounds how many computations can wait for a thread. */
  solverField: 6000,
  /** A download or a verification holds a group of records at a time. */
  longRead: 4 * 2 ** 20,
} as const;

/** This much of a request is not charged to the server, so a small request always has room. */
const FREE_BYTES = 32 * 1024;

export function overBudget(): ApiError {
  return overLimit(
    `This request is too large: its questions, answers and response would take over ` +
      `${mebibytes(LIMITS.request.budgetBytes)} of memory. Ask for less in each request.`,
  );
}

/** RequestBudget counts one request's memory against its own limit and the server's. */
export class RequestBudget {
  private spent = 0;
  private isReleased = false;
  private refusal: ApiError | undefined;

  constructor(
    private readonly memory: SharedResource,
    private readonly caller: string | null,
    private readonly onRefusal: (refusal: ApiError) => void,
  ) {}

  /** Throws LIMIT_EXCEEDED or OVERLOADED if there is no room, and then spends nothing. */
  spend(bytes: number): void {
    if (this.isReleased) return;
    const spent = this.spent + bytes;
    if (spent > LIMITS.request.budgetBytes) this.refuse(overBudget);
    const more = sharedPart(spent) - sharedPart(this.spent);
    if (more > 0) {
      if (!this.memory.hasRoom(this.caller, more)) {
        this.refuse(() => overloaded('other large requests are in flight'));
      }
      this.memory.add(this.caller, more);
    }
    this.spent = spent;
  }

  release(): void {
    this.isReleased = true;
    this.memory.add(this.caller, -sharedPart(this.spent));
  }

  /** The first refusal is reused, so that a thousand refused fields share one error. */
  private refuse(makeRefusal: () => ApiError): never {
    this.refusal ??= makeRefusal();
    this.onRefusal(this.refusal);
    throw this.refusal;
  }
}

function sharedPart(bytes: number): number {
  return Math.max(0, bytes - FREE_BYTES);
}
