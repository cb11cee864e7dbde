import type { GraphQLResolveInfo } from 'graphql';
import type { HistoryReader } from '../history/reader.js';
import type { RecordedRequest } from '../history/record.js';
import type { Origin, SolverService } from '../service/solver-service.js';
import { HistorySession } from './history/session.js';
import { RequestBudget } from './limits/budget.js';

export interface Services {
  readonly solver: SolverService;
  readonly reader: HistoryReader;
}

/** What the transport knows of a request. */
export interface Client {
  readonly requestId: string;
  readonly clientName: string | null;
  /** Aborts when nobody waits for the response any more. */
  abandoned(): AbortSignal;
}

/** One request's view of the server. */
export class Context {
  readonly budget = new RequestBudget();
  /** Set once the operation is known, if it has a field that makes a record. */
  request: RecordedRequest | undefined;
  private session: HistorySession | undefined;

  constructor(
    readonly services: Services,
    readonly client: Client,
  ) {}

  /** Made on first use, since most requests never read the history. */
  get history(): HistorySession {
    return (this.session ??= new HistorySession(
      this.services.reader,
      this.budget,
      this.client.abandoned(),
    ));
  }

  originOf(info: GraphQLResolveInfo): Origin {
    if (this.request === undefined) throw new Error(`${info.fieldName} is not a solver field.`);
    return { request: this.request, responseKey: String(info.path.key) };
  }
}
