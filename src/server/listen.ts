import { type AddressInfo, isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { messageOf } from '../history/errors.js';

const REASONS: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is taken; stop what is using it, or choose another with --port',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'that host name is unknown',
  EAI_AGAIN: 'that host name could not be looked up',
};

/** Resolves to the server's origin, such as http://127.0.0.1:4000. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    await app.listen({ host, port });
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Error(`Cannot listen on ${name}:${port}: ${reason}.`, { cause: error });
  }
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}
