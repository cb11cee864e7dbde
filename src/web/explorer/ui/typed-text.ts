// At most one field has typed text that is not yet committed. A tap does not always blur a field,
// so the user's next action commits the text here first, and the two edits apply in order.

let pending: (() => void) | undefined;

export function setPendingCommit(commit: () => void): void {
  pending = commit;
}

export function commitTypedText(): void {
  const commit = pending;
  pending = undefined;
  commit?.();
}

/** Forgets this function, unless another has replaced it. */
export function cancelPendingCommit(commit: (() => void) | undefined): void {
  if (pending === commit) pending = undefined;
}
