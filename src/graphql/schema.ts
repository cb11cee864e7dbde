import 'reflect-metadata';
import { type GraphQLSchema, printSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { connectDirectFields } from './direct.js';
import { HistoryResolver } from './history/resolver.js';
import { SolverResolver } from './solver/resolver.js';

export function createSchema(): GraphQLSchema {
  return connectDirectFields(buildSchemaSync({ resolvers: [SolverResolver, HistoryResolver] }));
}

/** The text of schema.graphql. */
export function schemaFile(): string {
  return `# Generated from src/graphql by "npm run schema". Do not edit.\n\n${printSchema(createSchema())}\n`;
}
