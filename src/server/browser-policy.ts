// Security headers, CORS and a Host check keep other sites' pages from using this server.
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { ApiError } from '../errors.js';
import { quote } from '../notation/text.js';
import { TRAILING_SLASH_SCRIPT_HASH } from './trailing-slash.js';
import { badRequest } from './http-errors.js';
import { isLoopback, isOpenByDefault, type Settings } from './settings.js';

const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/;

/** This allows the style sheet that GraphiQL's dialogs and menus add to stop the page scrolling. */
const SCROLL_LOCK_STYLE_HASH = "'sha256-nzTgYzXYDNe6BAHiiI7NNlfK8n/auuOAhh2t92YvuXo='";

const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", TRAILING_SLASH_SCRIPT_HASH],
      styleSrc: ["'self'", SCROLL_LOCK_STYLE_HASH],
      imgSrc: ["'self'", 'data:'],
      fontSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  // HSTS binds a whole domain, so it is left to the proxy that terminates TLS.
  strictTransportSecurity: false,
});

export async function registerBrowserPolicy(
  app: FastifyInstance,
  settings: Settings,
): Promise<void> {
  const loopbackOnly = isOpenByDefault(settings);
  app.addHook('onRequest', (request, reply, done) => {
    // A POST returns only JSON, which no page can embed, so nosniff is the only header it needs.
    if (request.method === 'POST') void reply.header('x-content-type-options', 'nosniff');
    else setSecurityHeaders(request.raw, reply.raw, () => undefined);
    checkHost(request.headers.host ?? '', loopbackOnly);
    done();
  });

  const origins = settings.corsOrigins;
  await app.register(cors, {
    origin: origins === undefined ? LOCAL_ORIGIN : origins.includes('*') ? '*' : [...origins],
    methods: ['GET', 'POST'],
    exposedHeaders: ['x-request-id', 'content-disposition', 'retry-after', 'www-authenticate'],
    maxAge: 600,
    strictPreflight: false,
  });
}

/** Returns a page's <meta> policy with a ban on framing, which works only in a header. */
export function contentSecurityPolicyOf(html: string): string {
  const policy = /"Content-Security-Policy" content="([^"]+)"/.exec(html)?.[1];
  return `${policy ?? "default-src 'none'"}; frame-ancestors 'none'`;
}

/** This stops DNS rebinding: a site can point its name at 127.0.0.1, but Host shows that name. */
function checkHost(host: string, loopbackOnly: boolean): void {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d*)?$/i.exec(host)?.[1];
  if (loopbackOnly && !isLoopback(name ?? '')) {
    throw new ApiError(
      'FORBIDDEN',
      `The Host header ${quote(host)} is not a loopback name. To be reached by any other, the ` +
        'server needs API keys, tokens or --public.',
    );
  }
  if (name === undefined || !URL.canParse(`http://${host}`)) {
    throw badRequest(`The Host header ${quote(host)} is not a host name.`);
  }
}
