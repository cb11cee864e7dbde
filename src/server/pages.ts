import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ApolloServerPlugin } from '@apollo/server';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { builtFile } from '../package.js';

const PAGES = builtFile('web');

/** Apollo serves this at /graphql to a client that prefers HTML, in place of its own from a CDN. */
export function playgroundPlugin(): ApolloServerPlugin {
  const html = (): Promise<string> => readFile(join(PAGES, 'playground/index.html'), 'utf8');
  return {
    serverWillStart: () => Promise.resolve({ renderLandingPage: () => Promise.resolve({ html }) }),
  };
}

export async function registerPages(app: FastifyInstance): Promise<void> {
  // Their names carry a hash of their contents.
  await app.register(fastifyStatic, {
    root: join(PAGES, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', (_request, reply) => reply.redirect('/graphql'));
}
