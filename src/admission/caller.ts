import { ApiError } from '../errors.js';

export const ROLES = ['client', 'auditor', 'monitor'] as const;

/** A user's name is this prefix and their token's subject. Records store it, so never change it. */
export const USER_PREFIX = 'user:';

/**
 * A Caller is whoever sent a request. A client asks questions and sees its own records, an auditor
 * also sees all records and the metrics, and a monitor sees only the metrics.
 */
export type Caller =
  | { readonly role: 'client' | 'monitor'; readonly name: string }
  | { readonly role: 'auditor'; readonly name: string | null };

/** This is the caller of every request to a server that has no keys and takes no tokens. */
export const UNRESTRICTED: Caller = { role: 'auditor', name: null };

/** Returns the name whose records this caller may see, or undefined if it may see all records. */
export function visibleOwner(caller: Caller): string | undefined {
  return caller.role === 'auditor' ? undefined : caller.name;
}

export function requireRole(
  { role }: Caller,
  roles: readonly Caller['role'][],
  feature: string,
): void {
  if (!roles.includes(role)) {
    throw new ApiError(
      'FORBIDDEN',
      `${feature} needs the role ${roles.join(' or ')}, and yours is ${role}.`,
    );
  }
}
