import type { ErrorLike } from '@apollo/client';

/** Anything that an area of the page waits for. */
export interface Request {
  readonly loading: boolean;
  /** Of the latest attempt, until the next begins. */
  readonly error?: ErrorLike;
  /** Makes the attempt again. It also replaces one that hangs. */
  readonly retry: () => void;
}
