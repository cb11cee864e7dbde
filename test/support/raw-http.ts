// These helpers show HTTP as it is on the wire, which fetch would decode or hide.
import { once } from 'node:events';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export async function exchange(url: string, options: RequestOptions = {}, body?: string | Buffer) {
  const [response] = (await once(request(url, options).end(body), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

export function postQuery(
  url: string,
  query: string,
  { headers, ...options }: RequestOptions = {},
) {
  return exchange(
    `${url}/graphql`,
    { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, ...options },
    JSON.stringify({ query }),
  );
}

/** Opens a socket that stays open until the test closes it, whatever the server does. */
export async function connectTo(url: string) {
  const socket = connect({
    port: Number(new URL(url).port),
    host: '127.0.0.1',
    allowHalfOpen: true,
  });
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** Returns the text of a POST, for writing to a socket. */
export function requestText(query: string) {
  const body = JSON.stringify({ query });
  return (
    'POST /graphql HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n' +
    `content-length: ${body.length}\r\n\r\n${body}`
  );
}
