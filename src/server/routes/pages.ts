import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { builtFile } from '../../package.js';

const PAGES = builtFile('web');

/** The pages need no key: they hold no data, and ask for one when the API does. */
export async function registerPages(app: FastifyInstance): Promise<void> {
  // Their names carry a hash of their contents.
  await app.register(fastifyStatic, {
    root: join(PAGES, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', (_request, reply) => sendPage(reply, 'index.html'));

  // A browser that opens the API's address gets the playground.
  app.addHook('onRequest', (request, reply, done) => {
    const wantsPage =
      request.method === 'GET' && request.headers.accept?.startsWith('text/html') === true;
    if (wantsPage && request.routeOptions.url === '/graphql')
      sendPage(reply, 'playground/index.html');
    else done();
  });
}

function sendPage(reply: FastifyReply, file: string): void {
  void reply.header('cache-control', 'no-store').sendFile(file, PAGES, { cacheControl: false });
}
