import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, fetchExchange } from '@urql/core';
import { describe, expect, it } from 'vitest';
import { projectFolder, promisedOutput, recipes, run } from '../support/guide.js';
import { startTestServer } from '../support/server.js';

describe('the frontend guide', () => {
  it.each([
    ['fetch', ['my-app']],
    ['Apollo Client', ['my-app']],
    ['urql', [null]],
    ['A server from code', []],
  ])('has a recipe that works for %s', async (heading, clientNames) => {
    const { url, records } = await startTestServer();
    const [code] = recipes(heading, url);
    expect(await run(projectFolder(), 'node', '--input-type=module', '-e', code!)).toBe(
      promisedOutput(code!),
    );
    expect(
      (await records('request { clientName }')).map(({ request }) => request.clientName),
    ).toEqual(clientNames);
  });

  it('is right that urql needs its setting', async () => {
    const { url } = await startTestServer();
    const client = new Client({ url: `${url}/graphql`, exchanges: [fetchExchange] });
    expect((await client.query('{ __typename }', {})).error?.message).toContain('CSRF');
  });

  it('generates types that compile and run', async () => {
    const [config, app] = recipes('Code generation', (await startTestServer()).url);
    const project = projectFolder();
    mkdirSync(join(project, 'src'));
    writeFileSync(join(project, 'codegen.ts'), config!);
    writeFileSync(join(project, 'src/app.ts'), app!);
    const compilerOptions = { strict: true, module: 'preserve', skipLibCheck: true, noEmit: true };
    writeFileSync(
      join(project, 'tsconfig.json'),
      JSON.stringify({ compilerOptions, include: ['src'] }),
    );

    await run(project, 'graphql-codegen');
    await run(project, 'tsc', '-p', '.');
    expect(await run(project, 'tsx', 'src/app.ts')).toBe(promisedOutput(app!));
  });
});
