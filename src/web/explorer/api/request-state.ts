export interface RequestState {
  readonly loading: boolean;
  /** The latest attempt's error stays until the next attempt begins. */
  readonly error: Error | null;
  /** This is true while a question waits for the user to choose Solve, as after a reload. */
  readonly isUnasked?: boolean;
  /** Sends the request again, and abandons an attempt that hangs. */
  readonly retry: () => void;
}
