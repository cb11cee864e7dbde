import axe from 'axe-core';
import type { Page } from 'playwright-core';

const OPTIONS: axe.RunOptions = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};

/** Returns the WCAG AA violations that axe finds on the page, in both colour schemes. */
export async function violationsOn(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const found: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const results = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(OPTIONS)})`);
    for (const { id, nodes } of results.violations) {
      for (const node of nodes) {
        found.push(`${colorScheme}, ${id}, ${node.target.join(' ')}: ${node.failureSummary}`);
      }
    }
  }
  return found;
}
