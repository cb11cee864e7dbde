import type { GraphQLError, GraphQLFieldResolver, GraphQLResolveInfo } from 'graphql';
import type { Account } from '../admission/account.js';
import type { KeySource } from '../history/proof/key-file.js';
import type { Database } from '../history/storage/database.js';
import type { DraftRequest } from '../history/write/draft.js';
import type { Origin, SolverService } from '../service/solver-service.js';
import { HistorySession } from './history/session.js';
import type { LongLists } from './long-lists.js';

export interface Services {
  readonly solver: SolverService;
  readonly database: Database;
  readonly signingKey: KeySource;
}

export type FieldResolver = GraphQLFieldResolver<unknown, Context>;

/** One request's view of the server. */
export class Context {
  /** Set once the operation is known, if it has a field that makes a record. */
  request: DraftRequest | undefined;
  /** Set by whoever will put those lists into the response. Without it there is no short cut. */
  longLists: LongLists | undefined;
  /** The one error that stands for all those past the limit. */
  excessError: GraphQLError | undefined;
  /** Records that the rate limit has allowed for, and whose fields have not run. */
  unusedAllowance = 0;
  private session: HistorySession | undefined;

  constructor(
    readonly services: Services,
    readonly account: Account,
    readonly requestId: string,
    readonly clientName: string | null,
  ) {}

  /** Made on first use, since most requests never read the history. */
  get history(): HistorySession {
    const { database, signingKey } = this.services;
    return (this.session ??= new HistorySession(database, signingKey, this.account));
  }

  originOf(info: GraphQLResolveInfo): Origin {
    if (this.request === undefined) throw new Error(`${info.fieldName} is not a solver field.`);
    this.unusedAllowance--;
    return { request: this.request, responseKey: String(info.path.key), account: this.account };
  }
}
