import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/**
 * Starts a reverse proxy that serves each server under its name, and hides that prefix from it.
 * Like Traefik's StripPrefix, it passes on both /name and /name/ as /.
 */
export async function startPrefixProxy(servers: Record<string, string>) {
  /** This collects the requests that matched no prefix. */
  const strays: string[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const [, name = '', rest] = /^\/([^/?]*)\/?(.*)$/.exec(incoming.url!)!;
    if (servers[name] === undefined) {
      strays.push(incoming.url!);
      outgoing.writeHead(404).end();
      return;
    }
    const { method, headers } = incoming;
    const upstream = request(`${servers[name]}/${rest}`, { method, headers }, (response) => {
      outgoing.writeHead(response.statusCode!, response.headers);
      pipeline(response, outgoing, () => undefined);
    });
    incoming.pipe(upstream.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, strays };
}
