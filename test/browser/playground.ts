import type { Page } from 'playwright-core';
import { shows } from './browser.js';

export const EDITORS = {
  query: '.graphiql-query-editor .CodeMirror',
  /** Variables or Headers, whichever is open. */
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
