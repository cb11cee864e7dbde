import type { Page } from 'playwright-core';
import { press, shows } from './browser.js';

export const EDITORS = {
  query: '.graphiql-query-editor .CodeMirror',
  /** This is the editor of Variables or Headers, whichever is open. */
  tool: '.graphiql-editor-tool .CodeMirror:visible',
};

/** Runs the open tab, and gives what the server answered. */
export async function run(page: Page): Promise<{ data?: object; errors?: object[] }> {
  const isRun = (body: string | null): boolean =>
    /"query"/.test(body ?? '') && !/NewestId|IntrospectionQuery/.test(body ?? '');
  await page.locator(EDITORS.query).waitFor();
  const [response] = await Promise.all([
    page.waitForResponse((candidate) => isRun(candidate.request().postData())),
    page.locator('.graphiql-execute-button').click(),
  ]);
  await shows(page.locator('.result-window'), /"(data|errors)"/);
  return response.json();
}

export async function type(page: Page, editor: keyof typeof EDITORS, text: string): Promise<void> {
  await page.locator(EDITORS[editor]).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await shows(page.locator(EDITORS[editor]), text);
}

export const tab = (page: Page, name: string) =>
  page.locator('.graphiql-tab-button', { hasText: name });

export async function addTab(page: Page, query: string): Promise<void> {
  await page.locator(EDITORS.query).waitFor();
  await press(page, 'New tab');
  await type(page, 'query', query);
  await tab(page, /query (\w+)/.exec(query)![1]!).waitFor();
}

export async function titles(page: Page): Promise<string[]> {
  await page.locator(EDITORS.query).waitFor();
  return page.locator('.graphiql-tab-button').allInnerTexts();
}

export async function pick(page: Page, example: string): Promise<void> {
  await press(page, 'Examples');
  await page.getByRole('menuitem', { name: example, exact: true }).click();
}
