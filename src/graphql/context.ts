import type { GraphQLResolveInfo } from 'graphql';
import type { RecordedRequest } from '../history/format/record.js';
import type { Database } from '../history/storage/database.js';
import { type Caller, readerFor } from '../service/access.js';
import type { Ticket } from '../service/capacity.js';
import type { Origin, SolverService } from '../service/solver-service.js';
import { HistorySession } from './history/session.js';
import { RequestBudget } from './limits/budget.js';
import { FieldErrors } from './limits/field-errors.js';
import { PrebuiltLists } from './prebuilt.js';

export interface Services {
  readonly solver: SolverService;
  readonly database: Database;
}

/** What the transport knows of a request. */
export interface Client {
  readonly requestId: string;
  readonly clientName: string | null;
  readonly caller: Caller;
  readonly ticket: Ticket;
  /** Aborts when nobody waits for the response any more. */
  abandoned(): AbortSignal;
}

/** One request's view of the server. */
export class Context {
  readonly budget: RequestBudget;
  readonly fieldErrors = new FieldErrors();
  readonly prebuilt = new PrebuiltLists();
  /** Set once the operation is known, if it has a field that makes a record. */
  request: RecordedRequest | undefined;
  private session: HistorySession | undefined;

  constructor(
    private readonly services: Services,
    readonly client: Client,
  ) {
    this.budget = new RequestBudget(client.ticket);
  }

  get solver(): SolverService {
    return this.services.solver;
  }

  /** Made on first use, since most requests never read the history. */
  get history(): HistorySession {
    return (this.session ??= new HistorySession(
      readerFor(this.client.caller, this.services.database),
      this.budget,
      this.client.abandoned(),
    ));
  }

  originOf(info: GraphQLResolveInfo): Origin {
    if (this.request === undefined) throw new Error(`${info.fieldName} is not a solver field.`);
    return { request: this.request, responseKey: String(info.path.key) };
  }
}
