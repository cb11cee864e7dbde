import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A verdict decides the fate of a chunk sent to PostgreSQL. A stalled connection stays open. */
type Verdict = 'pass' | 'stall' | 'stall halfway' | 'lose the reply';

/** Starts a proxy that imitates a faulty network between a server and this test's PostgreSQL. */
export async function startProxy(database: string) {
  const target = new URL(database);
  const sockets = new Set<Socket>();
  const network = { url: '', judge: (() => 'pass') as (chunk: Buffer) => Verdict };

  const proxy = createServer((client) => {
    const upstream = connect(Number(target.port), '127.0.0.1');
    let state: Verdict = 'pass';
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(socket.setNoDelay());
      socket
        .on('error', () => undefined)
        .on('close', () => state.startsWith('stall') || other.destroy());
    }
    client.on('data', (chunk) => {
      if (state !== 'pass') return;
      state = network.judge(chunk);
      if (state !== 'stall')
        upstream.write(state === 'stall halfway' ? chunk.subarray(0, -200) : chunk);
    });
    upstream.on('data', (chunk) => {
      if (state === 'pass') client.write(chunk);
      if (state === 'lose the reply') client.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });

  network.url = Object.assign(new URL(database), {
    port: (proxy.address() as AddressInfo).port,
  }).href;
  return network;
}
