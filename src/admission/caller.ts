import { ApiError } from '../errors.js';

export const ROLES = ['client', 'auditor', 'monitor'] as const;

/** A user's name is this and the subject of their token. It is in their records, so it is frozen. */
export const USER_PREFIX = 'user:';

export type Caller =
  | { readonly role: 'client' | 'monitor'; readonly name: string }
  | { readonly role: 'auditor'; readonly name: string | null };

/** Whoever connects to a server that has no keys and takes no tokens. */
export const UNRESTRICTED: Caller = { role: 'auditor', name: null };

/** The one caller whose records this caller may see, or undefined if it may see them all. */
export function visibleOwner(caller: Caller): string | undefined {
  return caller.role === 'auditor' ? undefined : caller.name;
}

/** Throws FORBIDDEN unless the caller has one of these roles. */
export function requireRole(
  { role }: Caller,
  roles: readonly Caller['role'][],
  what: string,
): void {
  if (!roles.includes(role)) {
    throw new ApiError(
      'FORBIDDEN',
      `${what} needs the role ${roles.join(' or ')}, and yours is ${role}.`,
    );
  }
}
