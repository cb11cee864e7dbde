import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { answers, clipboard, enter, press, shows, visit } from './browser.js';

describe('the dialer', () => {
  it('counts, pages, and starts from a key', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#dialer`);
    const numbers = page.getByRole('region', { name: 'Numbers' });
    await answers(page, '1,256');
    await shows(numbers, '1 to 40 of 1,256');
    await press(page, 'Last');
    await shows(numbers, /9494949\s+1,241 to 1,256/);
    expect(await server.records('id')).toHaveLength(3);

    await enter(page, 'Length', '2');
    await answers(page, /^20\s/);
    await press(page, '6');
    await shows(numbers, /60\s+61\s+67\s+1 to 3 of 3/);
  });

  it('shortens a long count, and copies it whole', async () => {
    const server = await startTestServer();
    const { count } = await server.ask('{ dialerCount(length: 5000) { count } }');
    const page = await visit(`${server.url}/#dialer?length=5000`);
    await answers(page, `${count.slice(0, 10)}…${count.slice(-10)}`);
    await press(page, 'Copy count');

    expect(await clipboard(page)).toBe(count);
  });

  it('races the five strategies', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#dialer`);
    await page.getByRole('slider', { name: 'Race length' }).fill('7');
    await press(page, 'Race');
    await shows(page.locator('.race'), 'Each counted 1,256');

    expect(await page.locator('.race li').count()).toBe(5);
  });
});
