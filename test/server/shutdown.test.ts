import { EventEmitter, once } from 'node:events';
import { Agent } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { aliased } from '../support/client.js';
import { expectAllRecorded } from '../support/load.js';
import { spawnServer } from '../support/program.js';
import { connectTo, postQuery, requestText } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

const DIAL = '{ dialerCount(length: 2) { computationId count } }';
const MAX_REQUESTS = 50_000;

/** Every record has its answer, and every answer its record. */
async function expectExactlyRecorded(database: string, answers: Map<string, string>) {
  expect(await expectAllRecorded(await startTestServer({ database }), answers)).toBe(answers.size);
}

function answersIn(received: string) {
  const matches = received.matchAll(/"computationId":"([^"]+)","count":"(\d+)"/g);
  return new Map([...matches].map(([, id, count]) => [id!, count!]));
}

describe('at shutdown', () => {
  it('16 busy keep-alive clients get an answer for every record', async () => {
    const { url, child, exited, database } = await spawnServer();
    const agent = new Agent({ keepAlive: true });
    onTestFinished(() => agent.destroy());
    const progress = new EventEmitter();
    const bodies: string[] = [];
    let toldToClose = 0;
    const clients = Array.from({ length: 16 }, async () => {
      while (bodies.length < MAX_REQUESTS) {
        const response = await postQuery(url, DIAL, { agent }).catch(() => undefined);
        if (response === undefined) return;
        if (response.headers.connection === 'close') toldToClose++;
        if (bodies.push(String(response.body)) === 500) progress.emit('busy');
      }
    });
    await once(progress, 'busy');
    child.kill('SIGTERM');
    await Promise.all(clients);

    expect((await exited).status).toBe(0);
    const answers = answersIn(bodies.join());
    expect(answers.size).toBe(bodies.length);
    await expectExactlyRecorded(database, answers);
    expect(toldToClose).toBeGreaterThan(0);
  });

  it('a client that keeps pipelining gets an answer for every record', async () => {
    const { url, child, exited, database } = await spawnServer();
    const socket = await connectTo(url);
    let received = '';
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      received += chunk;
      socket.write(requestText(DIAL).repeat(answersIn(chunk).size));
      if (!child.killed && received.length > 100_000) child.kill('SIGTERM');
    });
    socket.write(requestText(DIAL).repeat(20));
    await once(socket, 'end');

    expect((await exited).status).toBe(0);
    await expectExactlyRecorded(database, answersIn(received));
  });

  it('the next request on an open connection is its last, and is answered', async () => {
    const { url, close, database } = await startTestServer();
    const socket = await connectTo(url);
    socket.write(requestText('{ __typename }'));
    await once(socket, 'data');
    const closed = close();
    socket.write(requestText(DIAL).repeat(2));
    const received = await text(socket);
    await closed;

    expect(received).toMatch(/^connection: close\r$/im);
    expect(answersIn(received).size).toBe(1);
    await expectExactlyRecorded(database, answersIn(received));
  });

  it('a large answer that its client has yet to read arrives whole', async () => {
    const { url, close } = await startTestServer();
    const socket = await connectTo(url);
    const map = 'distanceMap(board: { size: 512 }, start: { name: "a1" }) { distances }';
    socket.write(requestText(aliased(15, map)));
    await once(socket, 'readable');
    const closed = close();
    const [, body] = (await text(socket)).split('\r\n\r\n');
    await closed;
    expect(Object.keys(JSON.parse(body!).data)).toHaveLength(15);
  });

  it('a request on a connection that is already closing makes no record', async () => {
    const { url, close, database, ask } = await startTestServer();
    const socket = await connectTo(url);
    // Connections are accepted in order, so after this the server has the silent one.
    await ask('{ __typename }');
    const closed = close();
    await once(socket.resume(), 'end');
    socket.write(requestText(DIAL));
    await closed;
    await expectExactlyRecorded(database, new Map());
  });
});
