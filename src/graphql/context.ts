import type { GraphQLError } from 'graphql';
import type { RequestScope } from '../admission/request-scope.js';
import type { CheckpointSigner } from '../history/signing/checkpoint-signer.js';
import type { HistoryStore } from '../history/store/store.js';
import { type SolverServices, SolverSession } from '../service/session.js';
import { HistorySession } from './history/session.js';
import type { LongList } from './long-lists.js';

export interface Services extends SolverServices {
  readonly store: HistoryStore;
  readonly checkpointSigner: CheckpointSigner;
}

/** A Failure tells the request's log line whether all top-level fields failed, or only some. */
export interface Failure {
  readonly failed: 'all' | 'some';
  readonly errorCodes: readonly unknown[];
}

export class Context {
  readonly solver: SolverSession;
  /** These count what the response holds so far. */
  readonly counts = { listBytes: 0, pathSquares: 0, errors: 0 };
  readonly longLists: LongList[] = [];
  /** Once a response has too many field errors, this one error stands for all further ones. */
  excessError: GraphQLError | undefined;
  /** Corrects the request's reservation in the rate limit to the number of records really made. */
  settleRateLimit: ((made: number) => void) | undefined;
  private historySession: HistorySession | undefined;

  constructor(
    private readonly services: Services,
    readonly scope: RequestScope,
    readonly requestId: string,
    readonly clientName: string | null,
    readonly onFailure: (failure: Failure) => void,
  ) {
    this.solver = new SolverSession(services, scope);
  }

  /** The session is made on first use, since most requests never read the history. */
  get history(): HistorySession {
    const { store, checkpointSigner } = this.services;
    return (this.historySession ??= new HistorySession(store, checkpointSigner, this.scope));
  }
}
