import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { Client, fetchExchange } from '@urql/core';
import { describe, expect, it } from 'vitest';
import { installedProject, projectFolder, promisedOutput, recipes, run } from '../support/guide.js';
import { AUDIENCE, issuerKey, jwksFile } from '../support/issuer.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const shared = await startSharedServer();

const COUNT = '{ dialerCount(length: 3) { count } }';

/**
 * Returns code to append to a recipe. The code asks one question four times: once alone, twice
 * together, and once as a React hook does.
 */
const askApolloAgain = (query: string, variables: string) => `
  const again = { query: ${query}, variables: ${variables} };
  await client.query(again);
  await Promise.all([client.query(again), client.query(again)]);
  await client.watchQuery(again).reobserve();`;

describe('the frontend guide', () => {
  it.each([
    ['fetch', ['my-app']],
    ['Apollo Client', ['my-app']],
    ['urql', [null]],
    ['A server from code', []],
  ])('has a recipe that works for %s', async (heading, clientNames) => {
    const { url, records } = await shared.fromNow();
    const [code] = recipes(heading, url);
    expect(await run(projectFolder(), 'node', '--input-type=module', '-e', code!)).toBe(
      promisedOutput(code!),
    );
    expect(
      (await records('request { clientName }')).map(({ request }) => request.clientName),
    ).toEqual(clientNames);
  });

  it('is right that urql needs its setting', async () => {
    const { url } = shared;
    const client = new Client({ url: `${url}/graphql`, exchanges: [fetchExchange] });
    expect((await client.query('{ __typename }', {})).error?.message).toContain('CSRF');
  });

  it('is right that a retry with no Idempotency-Key makes another record', async () => {
    const { url, records } = await shared.fromNow();
    let attempts = 0;
    const loseFirstReply: typeof fetch = async (...request) => {
      const response = await fetch(...request);
      if (++attempts === 1) throw new TypeError('The connection was lost.');
      return response;
    };
    const client = new ApolloClient({
      link: ApolloLink.from([
        new RetryLink({ delay: () => 0 }),
        new HttpLink({ uri: `${url}/graphql`, fetch: loseFirstReply }),
      ]),
      cache: new InMemoryCache(),
    });

    await client.query({ query: gql(COUNT) });

    expect(await records('kind')).toEqual([{ kind: 'DIALER_COUNT' }, { kind: 'DIALER_COUNT' }]);
  });

  it('has a recipe for Apollo Client that records a repeated question', async () => {
    const { url, records } = await shared.fromNow();
    const code = recipes('Apollo Client', url)[0] + askApolloAgain(`gql('${COUNT}')`, '{}');
    await run(projectFolder(), 'node', '--input-type=module', '-e', code);
    expect(await records('kind')).toHaveLength(1 + 4);
  });

  it('has a recipe for urql that records a repeated question, unless the two overlap', async () => {
    const { url, records } = await shared.fromNow();
    const code = `${recipes('urql', url)[0]}
      const again = () => client.query('${COUNT}', {}).toPromise();
      await again();
      await again();
      await Promise.all([again(), again()]);`;
    await run(projectFolder(), 'node', '--input-type=module', '-e', code);
    expect(await records('kind')).toHaveLength(1 + 3);
  });

  it('is right that HTTP batching is off', async () => {
    const { post, records } = await shared.fromNow();
    const { status, errors } = await post([{ query: COUNT }, { query: COUNT }]);
    expect(status).toBe(400);
    expect(errors![0].message).toMatch(/batch/i);
    expect(await records('id')).toEqual([]);
  });

  it('has a recipe for Relay that compiles, and pages through the history', async () => {
    const { url, records } = await startTestServer();
    const [config, queries, app] = recipes('Relay', url);
    const project = installedProject();
    writeFileSync(join(project, 'relay.config.json'), config!);
    writeFileSync(join(project, 'src/queries.js'), queries!);
    writeFileSync(join(project, 'src/app.js'), app!);

    await run(project, 'relay-compiler');
    expect(await run(project, 'node', 'src/app.js')).toBe(promisedOutput(app!));
    expect(await records('request { clientName }')).toEqual(
      Array(3).fill({ request: { clientName: 'my-app' } }),
    );

    // The recipe asks three questions. Of the repeats, the two that overlap make one record.
    const repeats = `const again = () => ask(dial, { length: 1 });
      await again();
      await Promise.all([again(), again()]);`;
    writeFileSync(join(project, 'src/app.js'), app + repeats);
    await run(project, 'node', 'src/app.js');
    expect(await records('kind')).toHaveLength(3 + 3 + 2);
  });

  it('generates types although the server asks for a login', async () => {
    const project = installedProject();
    const { url } = await startTestServer({
      jwtKeys: jwksFile(project, [issuerKey('ec')]),
      jwtAudience: AUDIENCE,
    });
    const [config, app] = recipes('Code generation', url);
    writeFileSync(join(project, 'codegen.ts'), config!);
    writeFileSync(join(project, 'src/app.ts'), app!);

    await run(project, 'graphql-codegen');

    expect(readFileSync(join(project, 'src/gql/graphql.ts'), 'utf8')).toContain('DialQuery');
  });

  it('generates types that compile and run, in an app that records a repeated question', async () => {
    const { url, records } = await shared.fromNow();
    const [config, app] = recipes('Code generation', url);
    const project = installedProject();
    writeFileSync(join(project, 'codegen.ts'), config!);
    writeFileSync(join(project, 'src/app.ts'), app + askApolloAgain('query', '{ length: 3 }'));
    const compilerOptions = { strict: true, module: 'preserve', skipLibCheck: true, noEmit: true };
    writeFileSync(
      join(project, 'tsconfig.json'),
      JSON.stringify({ compilerOptions, include: ['src'] }),
    );

    await run(project, 'graphql-codegen');
    await run(project, 'tsc', '-p', '.');
    expect(await run(project, 'tsx', 'src/app.ts')).toBe(promisedOutput(app!));
    expect(await records('kind')).toHaveLength(1 + 4);
  });
});
