import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApolloClient, gql } from '@apollo/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bearer, clientFor } from '../support/client.js';
import { projectFolder, promisedOutput, recipes, run } from '../support/guide.js';
import { AUDIENCE, issuerKey, jwksFile } from '../support/issuer.js';
import { startLossyProxy } from '../support/lossy-proxy.js';
import { startTestServer } from '../support/server.js';
import { until } from '../support/until.js';

const COUNT = '{ dialerCount(length: 3) { count computationId } }';
const HISTORY = '{ history { edges { node { id kind } } } }';
const COUNTED = [{ kind: 'DIALER_COUNT' }];
const RECIPE_RECORDS = [{ kind: 'SHORTEST_PATH' }, { kind: 'CHECK_PATH' }];

/** RetryLink waits at most 600 ms before its first retry. */
const pastFirstRetry = () => sleep(900);

/** Starts a server that takes tokens, and makes a project whose `login.js` has Ann signed in. */
async function setUp() {
  const project = projectFolder();
  const key = issuerKey('ec');
  const { url } = await startTestServer({
    jwtKeys: jwksFile(project, [key]),
    jwtAudience: AUDIENCE,
  });
  const sessionOf = async (user: string) => ({ user, token: await key.sign({ sub: user }) });
  writeFileSync(
    join(project, 'login.js'),
    `export const login = { session: ${JSON.stringify(await sessionOf('ann'))} };
    export const getSession = async () => login.session;
    export const onUserChange = (listener) => { login.announce = listener; };`,
  );
  const recordsOf = async (user: string) =>
    clientFor(url, bearer((await sessionOf(user)).token)).records('kind');
  return { project, url, sessionOf, recordsOf };
}

/** Runs the recipe's own text as Ann, and keeps it open as a page would. */
async function openPage() {
  const { project, url, sessionOf, recordsOf } = await setUp();
  const file = join(project, 'page.js');
  writeFileSync(
    file,
    `const console = { log() {} };
    ${recipes('Users and retries', url)[0]}
    export { login } from './login.js';
    export { ask };
    export const currentClient = () => client;`,
  );
  const { ask, login, currentClient } = await import(file);
  const client: () => ApolloClient = currentClient;
  onTestFinished(() => client().stop());

  async function switchTo(user: string | null) {
    login.session = user && (await sessionOf(user));
    login.announce?.(user);
  }
  return { ask, login, client, switchTo, sessionOf, recordsOf };
}

/** Lets the server answer the next request, and holds the response to deliver or lose it. */
function holdNextResponse() {
  const realFetch = fetch;
  const spy = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => spy.mockRestore());
  return new Promise<{ deliver(): void; lose(): void; requests: typeof spy }>((held) => {
    spy.mockImplementationOnce(async (...request) => {
      const response = await realFetch(...request);
      // The body is read now, so that it can still arrive after the request is aborted.
      const copy = new Response(await response.text(), response);
      return new Promise((resolve, reject) =>
        held({
          deliver: () => resolve(copy),
          lose: () => reject(new TypeError('The connection was lost.')),
          requests: spy,
        }),
      );
    });
  });
}

const outcomeOf = (answer: Promise<unknown>) =>
  answer.then(
    () => 'answered',
    () => 'rejected',
  );

function watchHistory(client: ApolloClient) {
  const lengths: number[] = [];
  client
    .watchQuery<any>({ query: gql(HISTORY) })
    .subscribe(({ data }) => data && lengths.push(data.history.edges.length));
  return lengths;
}

describe('the recipe "Users and retries"', () => {
  it.each([
    ['a secure page', ''],
    ['a plain-http page', 'delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;'],
  ])('makes each record once on %s, though responses are lost', async (_page, prelude) => {
    const { project, url, recordsOf } = await setUp();
    const proxy = await startLossyProxy(url);
    const [code] = recipes('Users and retries', proxy.url);

    const output = await run(project, 'node', '--input-type=module', '-e', prelude + code);

    expect([output, proxy.dropped]).toEqual([promisedOutput(code!), 4]);
    expect(await recordsOf('ann')).toEqual(RECIPE_RECORDS);
  });

  it('records each repeat of an attempt', async () => {
    const { ask, client, recordsOf } = await openPage();
    const answers = [await ask(COUNT), await ask(COUNT)];
    answers.push(...(await Promise.all([ask(COUNT), ask(COUNT)])));
    // useLazyQuery asks in this way.
    const watcher = client().watchQuery({ query: gql(COUNT) });
    answers.push((await watcher.reobserve()).data, (await watcher.reobserve()).data);

    expect(new Set(answers.map(({ dialerCount }) => dialerCount.computationId)).size).toBe(6);
    expect(await recordsOf('ann')).toHaveLength(2 + 6);
  });

  it('does not set off two watchers of one question against each other', async () => {
    const { client, recordsOf } = await openPage();
    for (const field of ['count', 'summary']) {
      const query = gql(`{ dialerCount(length: 3) { ${field} computationId } }`);
      client().watchQuery({ query }).subscribe({});
    }
    await until(async () => (await recordsOf('ann')).length >= 2 + 2);
    await sleep(300);
    expect(await recordsOf('ann')).toHaveLength(2 + 2);
  });

  it('keeps the pages of the history that fetchMore adds', async () => {
    const { client } = await openPage();
    const watcher = client().watchQuery<any>({
      query: gql`
        query ($after: String) {
          history(first: 1, after: $after) {
            edges {
              cursor
              node {
                id
              }
            }
            pageInfo {
              startCursor
              endCursor
              hasNextPage
              hasPreviousPage
            }
          }
        }
      `,
    });
    watcher.subscribe({});
    const history = () => watcher.getCurrentResult().data?.history;
    await until(history);
    await watcher.fetchMore({ variables: { after: history().pageInfo.endCursor } });
    await sleep(300);
    expect(history().edges).toHaveLength(2);
  });

  it("shows the next user none of the last user's history", async () => {
    const { ask, client, switchTo } = await openPage();
    expect((await ask(HISTORY)).history.edges).toHaveLength(2);
    const annsClient = client();

    await switchTo('bob');

    expect(client().extract()).toEqual({});
    expect((await ask(HISTORY)).history.edges).toEqual([]);
    expect(annsClient.extract()).toEqual({});
    await switchTo('ann');
    expect((await ask(HISTORY)).history.edges).toHaveLength(2);
  });

  it("records the next user's attempt as theirs, though the last user made the same", async () => {
    const { ask, switchTo, recordsOf } = await openPage();
    await ask(COUNT);
    await switchTo('bob');
    await ask(COUNT);
    expect(await recordsOf('bob')).toEqual(COUNTED);
    expect(await recordsOf('ann')).toEqual([...RECIPE_RECORDS, ...COUNTED]);
  });

  it('drops a response that was on its way to the last user', async () => {
    const { ask, switchTo } = await openPage();
    const holding = holdNextResponse();
    const outcome = outcomeOf(ask(HISTORY));
    const response = await holding;

    await switchTo('bob');
    const bobs = ask(HISTORY);
    response.deliver();

    expect((await bobs).history.edges).toEqual([]);
    expect(await outcome).toBe('rejected');
  });

  it("tells the last user's watcher nothing more", async () => {
    const { client, switchTo } = await openPage();
    const holding = holdNextResponse();
    const anns = watchHistory(client());
    const response = await holding;

    await switchTo('bob');
    response.deliver();
    const bobs = watchHistory(client());

    await until(async () => bobs.length > 0);
    expect([anns, bobs]).toEqual([[], [0]]);
  });

  it.each([
    ['has announced the change', true],
    ['has not yet announced the change', false],
  ])('sends no retry as the next user, when the login %s', async (_when, announced) => {
    const { ask, login, sessionOf, recordsOf } = await openPage();
    const bob = await sessionOf('bob');
    const holding = holdNextResponse();
    const outcome = outcomeOf(ask(COUNT));
    const response = await holding;

    login.session = bob;
    response.lose();
    await sleep(0);
    if (announced) login.announce?.('bob');
    await pastFirstRetry();

    expect(response.requests).toHaveBeenCalledTimes(1);
    expect(await outcome).toBe('rejected');
    expect(await recordsOf('bob')).toEqual([]);
  });

  it('does not send an attempt that was waiting for its token as the next user', async () => {
    const { ask, login, sessionOf, recordsOf } = await openPage();
    const bob = await sessionOf('bob');
    let giveSession!: (session: unknown) => void;
    login.session = new Promise((resolve) => (giveSession = resolve));
    const outcome = outcomeOf(ask(COUNT));
    await sleep(10);

    giveSession(bob);

    expect(await outcome).toBe('rejected');
    expect(await recordsOf('bob')).toEqual([]);
  });

  it("refuses code that has kept the last user's client", async () => {
    const { client, switchTo, recordsOf } = await openPage();
    const kept = client();
    await switchTo('bob');
    await expect(kept.query({ query: gql(COUNT) })).rejects.toThrow('not signed in');
    expect(await recordsOf('bob')).toEqual([]);
  });

  it('refuses to ask after a sign-out, and asks again after a sign-in', async () => {
    const { ask, switchTo } = await openPage();
    await ask(HISTORY);
    await switchTo(null);
    await expect(ask(HISTORY)).rejects.toThrow('not signed in');
    await switchTo('ann');
    expect((await ask(HISTORY)).history.edges).toHaveLength(2);
  });

  it("retries with the same user's renewed token, and makes one record", async () => {
    const { ask, login, sessionOf, recordsOf } = await openPage();
    const holding = holdNextResponse();
    const answer = ask(COUNT);
    const response = await holding;

    login.session = await sessionOf('ann');
    response.lose();

    expect((await answer).dialerCount.count).toBe('46');
    expect(response.requests.mock.calls[1]![1]!.headers).toMatchObject(bearer(login.session.token));
    expect(await recordsOf('ann')).toEqual([...RECIPE_RECORDS, ...COUNTED]);
  });
});
