import type { GraphQLError } from 'graphql';
import type { RequestScope } from '../admission/request-scope.js';
import type { CheckpointSigner } from '../history/signing/checkpoint-signer.js';
import type { HistoryStore } from '../history/store/store.js';
import { type SolverServices, SolverSession } from '../service/session.js';
import { HistorySession } from './history/session.js';
import type { LongList } from './long-lists.js';

export interface Services extends SolverServices {
  readonly store: HistoryStore;
  readonly notary: CheckpointSigner;
}

/** What a request's log line says of a response that has errors. */
export interface Failure {
  readonly failed: 'all' | 'some';
  readonly errorCodes: readonly unknown[];
}

/** One request's view of the server. */
export class Context {
  readonly solver: SolverSession;
  /** What the response holds so far. */
  readonly counts = { listBytes: 0, pathSquares: 0, errors: 0 };
  readonly longLists: LongList[] = [];
  /** The one error that stands for all those past the limit. */
  excessError: GraphQLError | undefined;
  /** Tells the rate limit how many records were made. */
  settleRateLimit: ((made: number) => void) | undefined;
  private session: HistorySession | undefined;

  constructor(
    private readonly services: Services,
    readonly scope: RequestScope,
    readonly requestId: string,
    readonly clientName: string | null,
    readonly onFailure: (failure: Failure) => void,
  ) {
    this.solver = new SolverSession(services, scope);
  }

  /** Made on first use, since most requests never read the history. */
  get history(): HistorySession {
    const { store, notary } = this.services;
    return (this.session ??= new HistorySession(store, notary, this.scope));
  }
}
