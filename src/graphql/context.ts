import type { GraphQLFieldResolver } from 'graphql';
import type { Account } from '../admission/account.js';
import type { Notary } from '../history/signing/notary.js';
import type { HistoryStore } from '../history/store/store.js';
import { type SolverServices, SolverSession } from '../service/session.js';
import { HistorySession } from './history/session.js';

export interface Services extends SolverServices {
  readonly store: HistoryStore;
  readonly notary: Notary;
}

/** What a request's log line says of a response that has errors. */
export interface Failure {
  readonly failed: 'all' | 'some';
  readonly errorCodes: readonly unknown[];
}

export type FieldResolver = GraphQLFieldResolver<unknown, Context, Record<string, unknown>>;

/** One request's view of the server. */
export class Context {
  readonly solver: SolverSession;
  private session: HistorySession | undefined;

  constructor(
    private readonly services: Services,
    readonly account: Account,
    readonly requestId: string,
    readonly clientName: string | null,
    readonly onFailure: (failure: Failure) => void,
  ) {
    this.solver = new SolverSession(services, account);
  }

  /** Made on first use, since most requests never read the history. */
  get history(): HistorySession {
    const { store, notary } = this.services;
    return (this.session ??= new HistorySession(store, notary, this.account));
  }
}
