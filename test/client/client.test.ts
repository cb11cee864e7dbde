import { readdirSync, readFileSync } from 'node:fs';
import { ApolloClient, gql, HttpLink, InMemoryCache, type TypedDocumentNode } from '@apollo/client';
import { buildSchema, isScalarType, isSpecifiedScalarType } from 'graphql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { possibleTypes, scalars, typePolicies } from '../../src/client/index.js';
import { aliased } from '../support/client.js';
import { startTestServer } from '../support/server.js';

interface History {
  history: {
    edges: { node: { sequence: number } }[];
    pageInfo: { startCursor: string; endCursor: string; hasNextPage: boolean };
  };
}

const HISTORY: TypedDocumentNode<History> = gql`
  query ($first: Int, $after: String, $last: Int, $before: String, $filter: HistoryFilter) {
    history(first: $first, after: $after, last: $last, before: $before, filter: $filter) {
      edges {
        node {
          id
          sequence
        }
      }
      pageInfo {
        startCursor
        endCursor
        hasNextPage
      }
    }
  }
`;

function apolloFor(url: string): ApolloClient {
  const cache = new InMemoryCache({ typePolicies, possibleTypes });
  const client = new ApolloClient({ link: new HttpLink({ uri: `${url}/graphql` }), cache });
  onTestFinished(() => client.stop());
  return client;
}

describe('knightql/client', () => {
  it('imports nothing from outside its folder', () => {
    const sources = readdirSync('src/client').map((name) =>
      readFileSync(`src/client/${name}`, 'utf8'),
    );
    expect(sources.join('\n')).not.toMatch(/(from|import) '(?!\.\/)/);
  });

  it('maps every custom scalar', () => {
    const types = Object.values(buildSchema(readFileSync('schema.graphql', 'utf8')).getTypeMap());
    const custom = types.filter((type) => isScalarType(type) && !isSpecifiedScalarType(type));
    expect(Object.keys(scalars).sort()).toEqual(custom.map(({ name }) => name).sort());
  });

  it('keeps two selections of one answer from evicting each other', async () => {
    const server = await startTestServer();
    const client = apolloFor(server.url);
    const counted = gql('{ dialerCount(length: 3) { computationId count } }');
    const timed = gql('{ dialerCount(length: 3) { computationId durationMs } }');

    for (const query of [counted, timed, counted, timed]) await client.query({ query });

    expect(await server.records('id')).toHaveLength(2);
  });

  it('appends older pages and prepends newer ones, once each and apart for each filter', async () => {
    const server = await startTestServer();
    const client = apolloFor(server.url);
    const record = (count: number) =>
      server.query(aliased(count, 'dialerCount(length: 3) { count }'));
    const held = () => client.readQuery({ query: HISTORY })!.history;
    const load = async (variables: Record<string, unknown>): Promise<number[]> => {
      await client.query({ query: HISTORY, variables, fetchPolicy: 'network-only' });
      return held().edges.map(({ node }) => node.sequence);
    };

    await record(5);
    expect(await load({ first: 2 })).toEqual([5, 4]);
    const second = { first: 2, after: held().pageInfo.endCursor };
    expect(await load(second)).toEqual([5, 4, 3, 2]);
    expect(await load(second)).toEqual([5, 4, 3, 2]);
    await record(1);
    expect(await load({ last: 9, before: held().pageInfo.startCursor })).toEqual([6, 5, 4, 3, 2]);
    expect(await load({ last: 9, before: held().pageInfo.startCursor })).toEqual([6, 5, 4, 3, 2]);
    expect(await load({ filter: { status: 'FAILED' } })).toEqual([6, 5, 4, 3, 2]);
    await client.query({ query: gql('{ history { totalCount } }') });
    expect(await load({ after: held().pageInfo.endCursor })).toEqual([6, 5, 4, 3, 2, 1]);
    expect(held().pageInfo.hasNextPage).toBe(false);
    expect(await load({ first: 1 })).toEqual([6]);
  });
});
