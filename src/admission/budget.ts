import { type ApiError, overLimit, overloaded } from '../errors.js';
import { mebibytes } from '../notation/text.js';
import { LIMITS } from './limits.js';
import type { SharedResource } from './shared-resource.js';

/** Each of these is charged this many bytes. Text that is not listed is charged its length. */
export const WEIGHTS = {
  /** A character of the response is held twice: as a value, and again as JSON. */
  responseCharacter: 2,
  /** A byte that goes to or comes from a solver's thread is copied, and then parsed. */
  solverByte: 4,
  /** An item is a number or a string in a list, or one property of a square, such as row. */
  item: 12,
  /** An object is an object or a list in the response, or any JSON value in the request's body. */
  object: 32,
  /** A GraphQL field costs this much if graphql-js resolves it one value at a time. */
  field: 500,
  /** Each question is charged this much, which also limits how many can wait for a thread. */
  solverField: 6000,
  /** A download or a verification is charged once, for the batch of records that it holds. */
  longRead: 4 * 2 ** 20,
} as const;

/** This much of a request is not charged to the server, so a small request always has room. */
const FREE_BYTES = 32 * 1024;

export function overBudget(): ApiError {
  return overLimit(
    `This request is too large: it would take over ` +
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

  /** Charges these bytes. With no room it charges none, and throws LIMIT_EXCEEDED or OVERLOADED. */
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
