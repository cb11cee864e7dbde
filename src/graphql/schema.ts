import 'reflect-metadata';
import {
  defaultFieldResolver,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  printSchema,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { canBeLarge, chargingValue } from './cost.js';
import { resolverOf } from './direct.js';
import { chargingErrors } from './field-errors.js';
import { HistoryResolver } from './history/resolver.js';
import { SolverResolver } from './solver/resolver.js';

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({ resolvers: [SolverResolver, HistoryResolver] });
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((candidate) => !isIntrospectionType(candidate))) {
    for (const field of Object.values(type.getFields())) {
      const resolve = resolverOf(field);
      field.resolve = canBeLarge(field)
        ? chargingErrors(chargingValue(resolve ?? defaultFieldResolver))
        : resolve && chargingErrors(resolve);
    }
  }
  return schema;
}

/** The text of schema.graphql. */
export function schemaFile(): string {
  return `# Generated from src/graphql by "npm run schema". Do not edit.\n\n${printSchema(createSchema())}\n`;
}
