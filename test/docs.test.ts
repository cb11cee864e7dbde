import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KINDS } from '../src/service/kinds/index.js';
import { startTestServer } from './support/server.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Returns each GraphQL block of a page, with the JSON block that follows it, if there is one. */
function examplesIn(page: string) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  return blocks.flatMap(([, language, document], index) => {
    const [, nextLanguage, shown] = blocks[index + 1] ?? [];
    return language === 'graphql'
      ? [{ document: document!, shown: nextLanguage === 'json' ? shown : undefined }]
      : [];
  });
}

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

describe('the manual', () => {
  it('has examples in the README', () => {
    expect(examplesIn('README.md').length).toBeGreaterThan(2);
  });

  it('lists every solver field in the README', () => {
    const fields = [...readFileSync('README.md', 'utf8').matchAll(/^\| `(\w+)`/gm)];
    const kinds = fields.map(([, field]) => field!.replace(/[A-Z]/g, '_$&').toUpperCase());
    expect(kinds.sort()).toEqual([...KINDS].sort());
  });

  it.each(PAGES.filter((page) => examplesIn(page).length > 0))(
    '%s gives the results that it shows',
    async (page) => {
      const { query } = await startTestServer();
      // Like a reader, the test replaces the id that a page shows with the last one it received.
      let id = '';
      for (const { document, shown } of examplesIn(page)) {
        const { data, errors } = await query(document.replace(ID, id));
        expect(errors, document).toBeUndefined();
        id = JSON.stringify(data).match(ID)?.[0] ?? id;
        if (shown !== undefined) expect(data).toEqual(JSON.parse(shown.replace(ID, id)));
      }
    },
  );

  it('gives the response that it shows for curl', async () => {
    const { post } = await startTestServer();
    const [, body, shown] = /-d '(.*)'\n(.*)/.exec(readFileSync('docs/api.md', 'utf8'))!;
    expect((await post(body!)).data).toEqual(JSON.parse(shown!).data);
  });

  it.each(PAGES)('%s links only to files and headings that exist', (page) => {
    const links = readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/g);
    for (const [link, file, anchor] of links) {
      const target = readFileSync(file ? join(dirname(page), file) : page, 'utf8');
      const anchors = [...target.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
        heading!
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      expect([undefined, ...anchors], link).toContain(anchor);
    }
  });
});
