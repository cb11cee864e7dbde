/** Anything that an area of the page waits for. */
export interface RequestState {
  readonly loading: boolean;
  /** Of the latest attempt, until the next begins. */
  readonly error: Error | null;
  /** True of a question that the user has yet to send, as after Back. */
  readonly isUnasked?: boolean;
  /** Makes the attempt again. It also replaces one that hangs. */
  readonly retry: () => void;
}
