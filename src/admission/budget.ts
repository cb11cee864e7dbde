import { type ApiError, overLimit, overloaded } from '../errors.js';
import { formatMebibytes } from '../notation/text.js';
import { LIMITS } from './limits.js';
import type { SharedResource } from './shared-resource.js';

/** These estimate the bytes of memory that one of each thing takes. */
export const WEIGHTS = {
  /** A character of the response is held twice: as a value, and again as JSON. */
  responseCharacter: 2,
  /** A byte that goes to or comes from a solver's thread is copied, and then parsed. */
  solverByte: 4,
  /** An item is a number or a string in a list, or one property of a square, such as row. */
  item: 12,
  /** An object is an object or a list in the response, or any JSON value in the request's body. */
  object: 32,
  /** A field is any GraphQL field that graphql-js resolves, other than an `item` in a list. */
  field: 500,
  /** A solver field's charge also limits how many questions can wait for a thread. */
  solverField: 6000,
  /** A long read is a download or a verification. It is charged once, for one batch of records. */
  longRead: 4 * 2 ** 20,
} as const;

/** A request's first bytes do not count against the server's memory, so a small one always fits. */
const FREE_BYTES = 32 * 1024;

export function overBudget(): ApiError {
  return overLimit(
    `This request is too large: it would take over ` +
      `${formatMebibytes(LIMITS.request.budgetBytes)} of memory. Ask for less in each request.`,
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

  /** Throws, and charges nothing, if the request is over its limit or the server has no room. */
  spend(bytes: number): void {
    if (this.isReleased) return;
    const spent = this.spent + bytes;
    if (spent > LIMITS.request.budgetBytes) this.refuse(overBudget);
    const more = serverBytes(spent) - serverBytes(this.spent);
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
    this.memory.add(this.caller, -serverBytes(this.spent));
  }

  /** The first refusal is reused, so that a thousand refused fields share one error. */
  private refuse(makeRefusal: () => ApiError): never {
    this.refusal ??= makeRefusal();
    this.onRefusal(this.refusal);
    throw this.refusal;
  }
}

function serverBytes(bytes: number): number {
  return Math.max(0, bytes - FREE_BYTES);
}
