// The server folder is the HTTP side of KnightQL: settings, authentication, routes, logs, metrics
// and shutdown. This file builds all the server's objects and hands each its collaborators.
import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { Capacity } from '../admission/capacity.js';
import { RateLimit } from '../admission/rate-limit.js';
import { createApollo } from '../graphql/apollo.js';
import type { Services } from '../graphql/context.js';
import { logErrors } from '../graphql/log-errors.js';
import { StorageError } from '../history/errors.js';
import { openHistory } from '../history/open.js';
import { readKeyFile } from '../history/signing/key-file.js';
import { CheckpointSigner } from '../history/signing/checkpoint-signer.js';
import { warningsAbout } from '../history/store/location.js';
import { WorkerPool } from '../service/pool/pool.js';
import { Retries } from '../service/retries.js';
import { createApp } from './app.js';
import { registerAuthentication } from './authenticate.js';
import { Authenticator } from './authenticator.js';
import { registerBrowserPolicy } from './browser-policy.js';
import { COMPRESSION } from './compression.js';
import { Drain } from './drain.js';
import { createLogger, createProgressLogger } from './logger.js';
import { Metrics } from './metrics.js';
import { registerDownloads } from './routes/downloads.js';
import { registerGraphql } from './routes/graphql.js';
import { registerMonitoring } from './routes/monitoring.js';
import { registerPages } from './routes/pages.js';
import { isOpenByDefault, SettingError, type Settings, takesTokens } from './settings.js';
import { createKeySource } from './signing-key.js';
import { loadTokenKeys } from './token-keys.js';
import { TokenVerifier } from './tokens.js';

/** At shutdown, questions that wait for a solver thread may still start during this time. */
const QUEUE_GRACE_MS = 5000;
const SEND_GRACE_MS = 5000;

/** A CreatedServer has opened and migrated its history, but does not listen yet. */
export interface CreatedServer {
  readonly app: FastifyInstance;
  readonly logger: Logger;
  readonly database: string;
  readonly close: () => Promise<void>;
}

/** `use` is "inject" when `knightql query` hands Fastify one request without a network. */
export async function createServer(
  settings: Settings,
  use: 'listen' | 'inject',
): Promise<CreatedServer> {
  const logger = createLogger(settings.logLevel);
  const metrics = new Metrics(
    settings.apiKeys.map(({ name }) => name),
    takesTokens(settings),
  );
  const tokenKeys = await loadTokenKeys(settings, logger);
  const authenticator = new Authenticator(
    settings.apiKeys,
    tokenKeys && new TokenVerifier(tokenKeys, settings),
  );
  const givenSigner =
    settings.signingKey === undefined ? undefined : await readKeyFile(settings.signingKey);
  for (const warning of warningsAbout(settings.database)) logger.warn(warning);
  const history = await openHistory(settings.database, {
    onCommit: (lockedMs) => metrics.committed(lockedMs),
    onUpgrade: createProgressLogger(logger, 'building the tree'),
  });
  const { store, writer } = history;
  const keySource = createKeySource(givenSigner, store, logger);
  const checkpointSigner = new CheckpointSigner(store, keySource, writer);
  // A failed check is only logged: the history can still be read, and writing resumes when it can.
  const writerChecked = writer.check().catch((error: unknown) => logErrors(logger, {}, [error]));
  const pool = new WorkerPool({ timeoutMs: settings.timeoutMs });
  const services: Services = {
    store,
    checkpointSigner,
    writer,
    pool,
    retries: new Retries(store),
    onRecorded: (fields, { names }) => metrics.recorded(fields, names.caller),
    onCrash: (err, kind, { names: { requestId, caller } }) =>
      logger.error({ requestId, caller: caller ?? undefined, kind, err }, 'solver failed'),
  };
  const capacity = new Capacity((error) => error instanceof StorageError);

  metrics.addGauge(
    'knightql_solver_queue_depth',
    'Computations waiting for a thread.',
    () => pool.waiting,
  );
  metrics.addGauge('knightql_writer_queue_depth', 'Records not yet on disk.', () => writer.pending);
  metrics.addGauge(
    'knightql_requests_in_flight',
    'API requests and downloads.',
    () => capacity.requests.total,
  );
  metrics.addGauge('knightql_history_bytes', 'The size of the history on disk.', () =>
    history.sizeInBytes(),
  );

  const app = createApp(logger, metrics);
  const drain = use === 'listen' ? new Drain(app) : undefined;
  const apollo = createApollo(
    logger,
    settings.rateLimit > 0 ? new RateLimit(settings.rateLimit) : undefined,
  );
  await apollo.start();

  let closed: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    const queueDeadline = setTimeout(() => pool.rejectNewWork(), QUEUE_GRACE_MS);
    await drain?.run(QUEUE_GRACE_MS + settings.timeoutMs + SEND_GRACE_MS);
    await apollo.stop();
    await app.close();
    await capacity.idle();
    clearTimeout(queueDeadline);
    await pool.close();
    await history.close();
    logger.flush();
  };

  try {
    await writerChecked;
    if (use === 'listen' && isOpenByDefault(settings) && (await store.hasCallers())) {
      throw new SettingError(
        'apiKeys',
        `is not set, but ${store.location} was served with keys or tokens, and now anyone could ` +
          'read it. Set the keys or tokens again, or allow that with --public.',
      );
    }
    await registerBrowserPolicy(app, settings);
    await registerPages(app);
    registerMonitoring(app, writer, metrics, authenticator);
    await app.register(compress, COMPRESSION);
    await app.register((authenticated, _options, done) => {
      registerAuthentication(authenticated, authenticator, capacity);
      registerGraphql(authenticated, apollo, services);
      registerDownloads(authenticated, store, logger);
      done();
    });

    return { app, logger, database: store.location, close: () => (closed ??= shutDown()) };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
