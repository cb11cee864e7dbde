import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startTestServer } from './support/server.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Each GraphQL block, and the JSON block that shows its result if one comes next. */
function examplesIn(page: string) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  return blocks.flatMap(([, language, document], index) => {
    const [, nextLanguage, shown] = blocks[index + 1] ?? [];
    return language === 'graphql'
      ? [{ document: document!, shown: nextLanguage === 'json' ? shown : undefined }]
      : [];
  });
}

describe('the manual', () => {
  it('has examples in the README', () => {
    expect(examplesIn('README.md').length).toBeGreaterThan(2);
  });

  it.each(PAGES.filter((page) => examplesIn(page).length > 0))(
    '%s gives the results that it shows',
    async (page) => {
      const { query, records } = await startTestServer();
      for (const { document, shown } of examplesIn(page)) {
        const [{ id } = {}] = await records('id');
        const { data, errors } = await query(document, { id });
        expect(errors, document).toBeUndefined();
        if (shown !== undefined) expect(data).toEqual(JSON.parse(shown));
      }
    },
  );
});
