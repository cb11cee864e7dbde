import type { Page, Request, Route } from 'playwright-core';
import { until } from '../support/until.js';
import { visit } from './browser.js';

/** Opens a page on a phone's screen, with touch, and with a slow network. */
export async function visitByPhone(url: string, options: Parameters<typeof visit>[1] = {}) {
  const page = await visit(url, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 200,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  return page;
}

/** Requests are picked by their operation's name, or by a predicate. */
type Which = string | ((request: Request) => boolean);

async function intercept(page: Page, which: Which, handle: (route: Route) => unknown) {
  const isMeant = (request: Request) =>
    typeof which === 'string'
      ? request.method() === 'POST' && request.postDataJSON().operationName === which
      : which(request);
  const handler = (route: Route) => (isMeant(route.request()) ? handle(route) : route.fallback());
  await page.route('**', handler);
  return () => page.unroute('**', handler);
}

/** Holds these requests back until they are released, so that a test sees the page wait. */
export async function hold(page: Page, which: Which) {
  const held: Route[] = [];
  let isHolding = true;
  await intercept(page, which, (route) => (isHolding ? held.push(route) : route.fallback()));
  return {
    arrival: (count = 1) => until(() => held.length >= count),
    async release() {
      isHolding = false;
      // The page may have aborted a request meanwhile.
      await Promise.allSettled(held.map((route) => route.fallback()));
    },
  };
}

/** Fails these requests as a lost connection does, until the function that it returns is called. */
export function cutOff(page: Page, which: Which) {
  return intercept(page, which, (route) => route.abort('connectionreset'));
}
