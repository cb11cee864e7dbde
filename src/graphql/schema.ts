// This folder is the GraphQL API. `solver` and `history` declare the types and resolvers, from
// which this file builds the schema. `apollo.ts` serves it, `admit.ts` checks each request,
// `cost.ts` charges for the response, and `errors.ts` decides what a client is told of an error.
import 'reflect-metadata';
import {
  defaultFieldResolver,
  DirectiveLocation,
  GraphQLDirective,
  type GraphQLObjectType,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  printSchema,
  printType,
  specifiedDirectives,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { metered } from './cost.js';
// Fields are listed in the order in which their resolvers are loaded.
import { SOLVER_RESOLVERS } from './solver/index.js';
import { HistoryResolver } from './history/resolver.js';

/**
 * These are the standard directives, except that a directive's definition cannot be deprecated.
 * graphql-js allows that, but Python's graphql-core 3.2 could not then read the schema.
 */
const directives = specifiedDirectives.map((directive) => {
  const locations = directive.locations.filter(
    (at) => at !== DirectiveLocation.DIRECTIVE_DEFINITION,
  );
  return new GraphQLDirective({ ...directive.toConfig(), locations });
});

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [...SOLVER_RESOLVERS, HistoryResolver] as never,
    directives,
  });
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  // A type marked @FlatType is not metered, since the list that holds it is charged for its fields.
  for (const type of types.filter((one) => !isIntrospectionType(one) && !one.extensions.isFlat)) {
    for (const field of Object.values(type.getFields())) {
      field.resolve = metered(field.resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}

export function schemaFile(): string {
  const schema = createSchema();
  const queries = `${printType(schema.getQueryType() as GraphQLObjectType)}\n\n`;
  const others = printSchema(schema).replace(queries, '');
  return `# Generated from src/graphql by "npm run schema". Do not edit.\n\n${queries}${others}\n`;
}
