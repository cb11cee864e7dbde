// This baseline serves KnightQL's schema on the same Apollo and Fastify, without KnightQL's limits,
// logs or headers. In mode "none" it gives a constant answer and stores nothing. In mode "save" it
// solves, and stores each record with one repository.save(), using KnightQL's table and pragmas.
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import fastifyApollo from '@as-integrations/fastify';
import { fastify } from 'fastify';
import { assertObjectType } from 'graphql';
import { createSchema } from '../../dist/src/graphql/schema.js';
import { Computation } from '../../dist/src/history/entities/computation.js';
import { GENESIS } from '../../dist/src/history/format/record.js';
import { createDataSource } from '../../dist/src/history/store/data-source.js';
import { Database } from '../../dist/src/history/store/database.js';
import { hashRecords, link } from '../../dist/src/history/write/chain-writer.js';
import { isPath } from '../../dist/src/service/kinds/shortest-path.js';
import { pathSquares } from '../../dist/src/solver/board/index.js';
import type { SmallQuestion } from '../harness/small-query.js';
import { solveSmall } from '../harness/small-record.js';

const [storage, file] = process.argv.slice(2) as [string, string];

/** This constant answer is as long as the median real answer in the load test. */
const CONSTANT = {
  computationId: '019b54b0-0000-7000-8000-000000000000',
  durationMs: 0.012,
  moves: 5,
  path: Array.from({ length: 6 }, (_, step) => ({ row: step, col: 2 * step })),
};

async function savingResolver() {
  const source = await createDataSource(new Database(file).dialect.migrationOptions()).initialize();
  await source.runMigrations();
  const repository = source.getRepository(Computation);
  let head = GENESIS;
  // Saves run one at a time, because overlapping transactions on TypeORM's one connection lose
  // rows.
  let lastSave: Promise<unknown> = Promise.resolve();

  return async (args: SmallQuestion) => {
    const { answer, pending } = solveSmall(args, null);
    const row = (head = link(hashRecords([pending])[0]!, head, Date.now()));
    await (lastSave = lastSave.then(() => repository.save(row)));
    return { moves: answer.moves, path: isPath(answer) ? pathSquares(answer, 0, Infinity) : [] };
  };
}

const resolve = storage === 'save' ? await savingResolver() : () => CONSTANT;
const schema = createSchema();
const field = schema.getQueryType()!.getFields().shortestPath!;
field.resolve = (_root, args: SmallQuestion) => resolve(args);
for (const resultField of Object.values(assertObjectType(field.type).getFields())) {
  resultField.resolve = undefined;
}
assertObjectType(field.type).isTypeOf = undefined;

const apollo = new ApolloServer({ schema, plugins: [ApolloServerPluginCacheControlDisabled()] });
await apollo.start();
const app = fastify();
await app.register(fastifyApollo(apollo));
console.log(`${await app.listen({ host: '127.0.0.1', port: 0 })}/graphql`);
