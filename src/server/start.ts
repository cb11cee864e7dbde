import { type AddressInfo, isIPv6 } from 'node:net';
import type { Logger } from 'pino';
import { reasonOf } from '../history/errors.js';
import { createServer } from './create-server.js';
import type { RunningServer } from './public-types.js';
import { describeAccess, type Settings } from './settings.js';

export async function start(
  settings: Settings,
): Promise<{ server: RunningServer; logger: Logger }> {
  const { app, logger, database, close } = await createServer(settings, 'listen');
  const { host, port } = settings;
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    // localhost becomes 127.0.0.1. Otherwise Fastify would start a second server for its other
    // address, and would not wait for that server's responses at shutdown.
    await app.listen({ host: host === 'localhost' ? '127.0.0.1' : host, port });
  } catch (error) {
    await close();
    throw new Error(`Cannot listen on ${name}:${port}: ${reasonOf(error)}.`, { cause: error });
  }
  const url = `http://${name}:${(app.server.address() as AddressInfo).port}`;
  logger.info({ url, database, openTo: describeAccess(settings) }, 'listening');
  return { server: { url, database, close }, logger };
}
