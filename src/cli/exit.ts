export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** The command was given wrongly, as opposed to having failed. */
export class UsageError extends Error {}
