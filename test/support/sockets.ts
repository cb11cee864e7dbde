import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { LIMITS } from '../../src/admission/limits.js';
import type { Client } from './client.js';

/** Opens a connection that sends `text` and reads nothing. */
export function rawConnection({ url }: Client, text: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  socket.write(text);
  onTestFinished(() => void socket.destroy());
  return socket;
}

export const postHead = (length: number, secret?: string) =>
  'POST /graphql HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n' +
  `${secret ? `authorization: Bearer ${secret}\r\n` : ''}content-length: ${length}\r\n\r\n`;

/** Sends a request whose body never ends. It trickles, or the server would drop it as silent. */
export function unfinishedPost(server: Client, secret?: string) {
  const socket = rawConnection(server, `${postHead(99, secret)}{`);
  const trickle = setInterval(() => socket.write(' '), LIMITS.server.silenceMs / 5);
  return socket.on('close', () => clearInterval(trickle));
}

export function rawPost(query: string, secret?: string) {
  const body = JSON.stringify({ query });
  return postHead(body.length, secret) + body;
}
