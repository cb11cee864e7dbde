export interface RequestState {
  readonly loading: boolean;
  /** The latest attempt's error stays until the next attempt begins. */
  readonly error: Error | null;
  /** This is true if the user has yet to send the question, as after Back. */
  readonly isUnasked?: boolean;
  /** Sends the request again, and abandons an attempt that hangs. */
  readonly retry: () => void;
}
