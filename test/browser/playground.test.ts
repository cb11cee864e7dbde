import { readdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { answers, clipboard, KEYS, press, shows, visit } from './browser.js';

const EXAMPLES = readdirSync('src/web/playground/examples').filter((name) =>
  name.endsWith('.graphql'),
);

/** Runs the open tab, and gives what the server answered. */
async function run(page: Page): Promise<{ data?: object; errors?: object[] }> {
  const isRun = (body: string | null): boolean =>
    /"query"/.test(body ?? '') && !/NewestId|IntrospectionQuery/.test(body ?? '');
  const [response] = await Promise.all([
    page.waitForResponse((candidate) => isRun(candidate.request().postData())),
    page.locator('.graphiql-execute-button').click(),
  ]);
  await shows(page.locator('.result-window'), /"(data|errors)"/);
  return response.json();
}

describe('the playground', () => {
  it('runs every example, replay among them', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/graphql`);
    const tabs = page.locator('.graphiql-tab-button');
    await expect.poll(() => tabs.count()).toBe(EXAMPLES.length);

    for (const [index, example] of EXAMPLES.entries()) {
      await page.locator('.graphiql-query-editor .CodeMirror').waitFor();
      await tabs.nth(index).click();
      if (/record|replay/.test(example))
        await shows(page.locator('.graphiql-editor-tool'), /"id": "\w/);
      const { data, errors } = await run(page);
      expect(errors, example).toBeUndefined();
      expect(Object.values(data!), example).not.toContain(null);
    }
    expect(await server.records('replayOutcome')).toContainEqual({ replayOutcome: 'IDENTICAL' });
  });

  it('takes a key in its headers, and does not store it', async () => {
    const server = await startTestServer({ apiKeys: KEYS });
    const { secret } = KEYS[0];
    const page = await visit(`${server.url}/graphql`, { expects401: true });
    await page.locator('.graphiql-query-editor .CodeMirror').waitFor();
    expect(await run(page)).toMatchObject({
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });

    await press(page, 'Headers');
    await page.locator('.graphiql-editor-tool .CodeMirror:visible').click();
    await page.keyboard.insertText(JSON.stringify({ authorization: `Bearer ${secret}` }));

    expect(await run(page)).toMatchObject({ data: { shortestPath: { moves: 6 } } });
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(secret);
  });

  it('opens the query of an explorer view, and waits to be told to run it', async () => {
    const server = await startTestServer();
    const explorer = await visit(`${server.url}/#board?end=b2`);
    await answers(explorer, '4 moves');
    await explorer.getByText('GraphQL').click();
    await press(explorer, 'Copy query');
    expect(await clipboard(explorer)).toMatch(/^query ShortestPath/);

    const [page] = await Promise.all([
      explorer.context().waitForEvent('page'),
      explorer.getByRole('link', { name: 'Open in playground' }).click(),
    ]);
    await shows(page.locator('.graphiql-editor-tool'), '"board"');
    expect(await server.records('id')).toHaveLength(1);
    expect(await run(page)).toMatchObject({ data: { shortestPath: { moves: 4 } } });
  });
});
