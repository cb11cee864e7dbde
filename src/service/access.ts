// Who may see what. Every route to a record gets its reader here.
import { HistoryReader } from '../history/read/reader.js';
import type { Database } from '../history/storage/database.js';
import { Refusal } from './refusal.js';

export const ROLES = ['client', 'auditor'] as const;

export type Caller =
  | { readonly role: 'client'; readonly name: string }
  | { readonly role: 'auditor'; readonly name: string | null };

/** Whoever connects to a server that has no keys, or can open the database itself. */
export const UNRESTRICTED: Caller = { role: 'auditor', name: null };

export function readerFor(caller: Caller, database: Database): HistoryReader {
  return new HistoryReader(database, caller.role === 'auditor' ? undefined : caller.name);
}

export function requireAuditor(caller: Caller, what: string): void {
  if (caller.role !== 'auditor') {
    throw new Refusal('FORBIDDEN', `${what} needs an auditor's key, and this is a client's.`);
  }
}
