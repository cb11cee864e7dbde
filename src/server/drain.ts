// Drain closes the connections at shutdown without losing an answer. A request is either answered
// or never started, so none is recorded on a connection that can no longer carry its answer.
import type { ServerResponse } from 'node:http';
import { Server, type Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { resetSocket } from './socket.js';

/** An idle connection stays open this long, in case its next request is already on the way. */
const NEXT_REQUEST_WAIT_MS = 100;
/** A client has this long to close its end of a connection, once its responses have been sent. */
const LINGER_MS = 1000;

interface Connection {
  readonly socket: Socket;
  /** This is the newest response, until it has been sent. Pipelined responses are sent in order. */
  response: ServerResponse | undefined;
  /** A closing connection ends after `response`, and starts no later request. */
  isClosing: boolean;
}

export class Drain {
  private readonly connections = new Map<Socket, Connection>();
  private isDraining = false;

  /** Create this before adding any hook that may answer a request. */
  constructor(private readonly app: FastifyInstance) {
    app.server.on('connection', (socket: Socket) => {
      this.connections.set(socket, { socket, response: undefined, isClosing: false });
      socket.once('close', () => this.connections.delete(socket));
    });

    app.addHook('onRequest', (request, reply, done) => {
      const connection = this.connections.get(request.raw.socket);
      if (connection === undefined || connection.isClosing) {
        // The request is dropped: no handler runs, and its body is read and discarded.
        reply.hijack();
        request.raw.resume();
      } else {
        connection.response = reply.raw;
        if (this.isDraining) windDown(connection);
      }
      done();
    });

    app.addHook('onResponse', (request, reply, done) => {
      const connection = this.connections.get(request.raw.socket);
      if (connection?.response === reply.raw) {
        connection.response = undefined;
        if (this.isDraining) windDown(connection);
      }
      done();
    });
  }

  /** Stops listening, and closes each connection after its last answer or else after `graceMs`. */
  async run(graceMs: number): Promise<void> {
    this.isDraining = true;
    // The HTTP server's own close() would also drop answers that are written but not yet sent.
    const closed = new Promise((resolve) => Server.prototype.close.call(this.app.server, resolve));
    for (const connection of this.connections.values()) windDown(connection);

    const deadline = setTimeout(() => {
      for (const socket of this.connections.keys()) resetSocket(socket);
    }, graceMs);
    await closed;
    clearTimeout(deadline);
  }
}

/**
 * Closes an idle connection shortly, or makes a response that has not begun the connection's last.
 * A response that has begun is left alone, since this is called again when it ends.
 */
function windDown(connection: Connection): void {
  const { socket, response } = connection;
  if (response === undefined) {
    setTimeout(() => {
      if (connection.response === undefined) close(connection);
    }, NEXT_REQUEST_WAIT_MS).unref();
  } else if (!response.headersSent) {
    connection.isClosing = true;
    // Node then sends "Connection: close", and calls destroySoon() after the response.
    response.shouldKeepAlive = false;
    socket.destroySoon = () => close(connection);
  }
}

/**
 * Ends the output, but reads on for a while. If data reached a destroyed socket, the system would
 * reset the connection, and the client could lose its last response.
 */
function close(connection: Connection): void {
  const { socket } = connection;
  connection.isClosing = true;
  socket.end(() => setTimeout(() => socket.destroy(), LINGER_MS).unref());
}
