// Every URL in a page is relative, so the pages work under any prefix that a proxy strips.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { builtFile } from '../../package.js';
import { contentSecurityPolicyOf } from '../browser-policy.js';
import { withTrailingSlashScript } from '../trailing-slash.js';
import { GRAPHQL_PATHS } from './graphql.js';

const PAGES = builtFile('web');

/** The pages need no key, since they hold no data. */
export async function registerPages(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(PAGES, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    // Assets can be cached for ever, because each one's name has a hash of its contents.
    immutable: true,
    maxAge: '1y',
  });
  app.get('/', async (_request, reply) =>
    sendPage(reply, withTrailingSlashScript(await readPage('index.html'))),
  );
  for (const path of ['/verify', '/verify/']) {
    app.get(path, async (_request, reply) => {
      const html = await readPage('verify.html');
      return sendPage(reply.header('content-security-policy', contentSecurityPolicyOf(html)), html);
    });
  }

  // A browser that opens the API's URL gets the playground.
  app.addHook('onRequest', (request, reply, done) => {
    const wantsPage =
      request.method === 'GET' && request.headers.accept?.startsWith('text/html') === true;
    const path = wantsPage ? request.routeOptions.url : undefined;
    if (path !== undefined && GRAPHQL_PATHS.includes(path)) {
      playgroundAt(path).then((html) => sendPage(reply, html), done);
    } else done();
  });
}

/** The playground's asset URLs begin with "../", which is right only under /graphql/. */
async function playgroundAt(path: string): Promise<string> {
  const html = await readPage('playground/index.html');
  return path.endsWith('/') ? html : html.replaceAll('"../assets/', '"./assets/');
}

function readPage(file: string): Promise<string> {
  return readFile(join(PAGES, file), 'utf8');
}

function sendPage(reply: FastifyReply, html: string): FastifyReply {
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(html);
}
