// Text that is typed in a field takes effect only when it is committed, usually on Enter or blur.
// A tap does not always blur a field, so the field being edited leaves its commit function here.
// The user's next action calls commitTypedText first, and so the two changes apply in order.

let pending: (() => void) | undefined;

export function setPendingCommit(commit: () => void): void {
  pending = commit;
}

export function commitTypedText(): void {
  const commit = pending;
  pending = undefined;
  commit?.();
}

/** Drops the given commit without running it. Another field's pending commit is left alone. */
export function cancelPendingCommit(commit: (() => void) | undefined): void {
  if (pending === commit) pending = undefined;
}
