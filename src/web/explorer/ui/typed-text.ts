// The one field whose text is typed and not yet committed. A tap does not always blur a field, so
// whatever the user does next commits it here, and the two edits apply in the order they were made.

let pending: (() => void) | undefined;

/** Undefined when the field has nothing to commit any more. */
export function setPendingCommit(commit: (() => void) | undefined): void {
  pending = commit;
}

export function commitTypedText(): void {
  const commit = pending;
  pending = undefined;
  commit?.();
}

/** Forgets this draft, unless another has taken its place. */
export function cancelPendingCommit(commit: (() => void) | undefined): void {
  if (pending === commit) pending = undefined;
}
