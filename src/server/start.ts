// The one place that builds the server's objects and hands each its collaborators.
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { createApollo } from '../graphql/apollo.js';
import { HistoryReader } from '../history/reader.js';
import { openHistory } from '../history/thread/open.js';
import { WorkerPool } from '../service/pool/pool.js';
import { SolverService } from '../service/solver-service.js';
import { createApp } from './app.js';
import { registerGraphqlRoute } from './graphql-route.js';
import { registerHealth } from './health.js';
import { InFlight } from './in-flight.js';
import { listen } from './listen.js';
import { createLogger } from './logger.js';
import { playgroundPlugin, registerPages } from './pages.js';
import { resolveSettings, type ServerOptions } from './settings.js';

/** At shutdown: how long computations may still start, and how long the last has to be sent. */
const QUEUE_GRACE_MS = 5000;
const SEND_GRACE_MS = 5000;

export interface RunningServer {
  /** The origin, such as http://127.0.0.1:4000. The API is at /graphql under it. */
  readonly url: string;
  /** Where the history is, fit to print. */
  readonly database: string;
  /** Stops listening, answers and records the requests in flight, and closes the history. */
  close(): Promise<void>;
}

/** Opens and migrates the history, then listens. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = resolveSettings(options);
  const logger = createLogger(settings.logLevel);
  const history = await openHistory(settings.database);
  const { database, writer } = history;
  const pool = new WorkerPool({ timeoutMs: settings.timeoutMs });
  const services = {
    solver: new SolverService(writer, pool, logger),
    reader: new HistoryReader(database),
  };

  const app = createApp(logger);
  const inFlight = new InFlight();
  const apollo = createApollo(logger, [
    playgroundPlugin(),
    ApolloServerPluginDrainHttpServer({
      httpServer: app.server,
      stopGracePeriodMillis: QUEUE_GRACE_MS + settings.timeoutMs + SEND_GRACE_MS,
    }),
  ]);
  await apollo.start();

  let closed: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    const shedding = setTimeout(() => pool.shed(), QUEUE_GRACE_MS);
    await apollo.stop();
    await app.close();
    await inFlight.idle();
    clearTimeout(shedding);
    await pool.close();
    await history.close();
  };

  try {
    registerGraphqlRoute(app, apollo, services, inFlight);
    registerHealth(app, writer);
    await registerPages(app);
    const url = await listen(app, settings.host, settings.port);
    logger.info({ url, database: database.dialect.location }, 'listening');
    return { url, database: database.dialect.location, close: () => (closed ??= shutDown()) };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
