import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/**
 * A reverse proxy that serves each server under its name, and tells it nothing of that prefix.
 * Like Traefik's StripPrefix, it passes on both /name and /name/ as /.
 */
export async function startPrefixProxy(servers: Record<string, string>) {
  /** Requests that were under no prefix. */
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
