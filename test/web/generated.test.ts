import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateFiles } from '../../src/web/codegen/generate.js';

test('the generated types follow schema.graphql (run "npm run schema" after changing it)', async () => {
  const files = Object.entries(await generateFiles());

  expect(files.map(([path]) => path)).toContain('src/web/explorer/board/generated.ts');
  for (const [path, text] of files) expect(readFileSync(path, 'utf8'), path).toBe(text);
});
