import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { answersIn, expectExactlyRecorded } from '../support/load.js';
import { connectTo, requestText } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

const DIAL = '{ dialerCount(length: 2) { computationId count } }';

describe('at shutdown', () => {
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
    const { url, close } = await startTestServer({ host: 'localhost' });
    const socket = await connectTo(url);
    const map = 'distanceMap(board: { size: 512 }, start: { name: "a1" }) { distances }';
    socket.write(requestText(aliased(15, map)));
    await once(socket, 'readable');
    const closed = close();
    await expect(connectTo(url)).rejects.toThrow('ECONNREFUSED');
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
