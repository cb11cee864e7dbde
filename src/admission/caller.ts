import { ApiError } from '../errors.js';

export const ROLES = ['client', 'auditor'] as const;

export type Caller =
  | { readonly role: 'client'; readonly name: string }
  | { readonly role: 'auditor'; readonly name: string | null };

/** Whoever connects to a server that has no keys. */
export const UNRESTRICTED: Caller = { role: 'auditor', name: null };

/** The one caller whose records this caller may see, or undefined if it may see them all. */
export function visibleOwner(caller: Caller): string | undefined {
  return caller.role === 'auditor' ? undefined : caller.name;
}

export function requireAuditor(caller: Caller, what: string): void {
  if (caller.role !== 'auditor') {
    throw new ApiError('FORBIDDEN', `${what} needs an auditor's key, and this is a client's.`);
  }
}
