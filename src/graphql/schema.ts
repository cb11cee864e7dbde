import 'reflect-metadata';
import {
  defaultFieldResolver,
  DirectiveLocation,
  getNamedType,
  getNullableType,
  GraphQLDirective,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  isIntrospectionType,
  isListType,
  isObjectType,
  printSchema,
  printType,
  specifiedDirectives,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { limited } from './cost.js';
import { sparingLongArguments } from './solver/long-arguments.js';
// Fields are listed in the order in which their resolvers are loaded.
import { SolverResolver } from './solver/resolver.js';
import { HistoryResolver } from './history/resolver.js';

/** graphql-js also allows @deprecated on a directive, which Python's graphql-core 3.2 cannot read. */
const directives = specifiedDirectives.map((directive) => {
  const locations = directive.locations.filter(
    (at) => at !== DirectiveLocation.DIRECTIVE_DEFINITION,
  );
  return new GraphQLDirective({ ...directive.toConfig(), locations });
});

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({ resolvers: [SolverResolver, HistoryResolver], directives });
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((candidate) => !isIntrospectionType(candidate))) {
    for (const field of Object.values(type.getFields())) {
      const resolve = field.resolve && sparingLongArguments(field, field.resolve);
      if (resolve || canBeLarge(field)) field.resolve = limited(resolve ?? defaultFieldResolver);
    }
  }
  return schema;
}

function canBeLarge({ type }: GraphQLField<unknown, unknown>): boolean {
  const isText = ['String', 'BigInt', 'JSON'].includes(getNamedType(type).name);
  return isText || isListType(getNullableType(type));
}

/** The text of schema.graphql, with the queries first. */
export function schemaFile(): string {
  const schema = createSchema();
  const queries = `${printType(schema.getQueryType() as GraphQLObjectType)}\n\n`;
  const others = printSchema(schema).replace(queries, '');
  return `# Generated from src/graphql by "npm run schema". Do not edit.\n\n${queries}${others}\n`;
}
