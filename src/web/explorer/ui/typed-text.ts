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

export function cancelPendingCommit(commit: (() => void) | undefined): void {
  if (pending === commit) pending = undefined;
}
