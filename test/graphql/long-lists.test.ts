import { graphql } from 'graphql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { UNRESTRICTED } from '../../src/admission/caller.js';
import { Capacity } from '../../src/admission/capacity.js';
import { RequestScope } from '../../src/admission/request-scope.js';
import { Context } from '../../src/graphql/context.js';
import { createSchema } from '../../src/graphql/schema.js';
import { openStore } from '../../src/history/store/open.js';
import { startTestServer } from '../support/server.js';

const STORED = `{
  history {
    edges { node { result {
      ... on ShortestPathResult { path { __typename r: row name ... on Square { col @skip(if: true) } } }
      ... on DistanceMapResult { distances layers }
      ... on DialerNumbersResult { numbers }
    } } }
  }
}`;

describe('long lists', () => {
  it('come from the server just as graphql-js would complete them', async () => {
    const server = await startTestServer();
    await server.query(`{
      shortestPath(board: { infinite: true }, start: { row: -9, col: 0 }, end: { row: 5000, col: 0 }) { moves }
      distanceMap(board: { size: 50 }, start: { name: "a1" }) { summary }
      dialerNumbers(length: 9, limit: 1000) { total }
    }`);
    const store = await openStore(server.database, 'read');
    onTestFinished(() => store.close());
    const scope = new RequestScope(new Capacity(() => false), UNRESTRICTED);
    const contextValue = new Context({ store } as any, scope, 'no request', null, () => undefined);
    // With this count, no list seems long enough to bypass graphql-js.
    contextValue.counts.listBytes = -Infinity;

    const alone = JSON.stringify(
      await graphql({ schema: createSchema(), source: STORED, contextValue }),
    );
    expect(alone.match(/"Square"/g)!.length).toBeGreaterThan(2500);
    expect(JSON.stringify({ data: (await server.query(STORED)).data })).toBe(alone);
  });
});
