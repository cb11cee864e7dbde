import type { GraphQLField, GraphQLFieldResolver } from 'graphql';
import { Extensions } from 'type-graphql';

/**
 * Has graphql-js call the method itself, as `method(args, context, info)`; its parameter
 * decorators then only declare the schema. TypeGraphQL would first copy every argument into class
 * instances and await them, which is a tenth of a small request and stalls on a long list of traps.
 */
export function Direct(): MethodDecorator {
  return (target, key, descriptor) => {
    const method = descriptor.value as (...parameters: unknown[]) => unknown;
    const resolve: GraphQLFieldResolver<unknown, unknown> = (root, args, context, info) =>
      method.call(root, args, context, info);
    Extensions({ resolve })(target, key, descriptor);
  };
}

/** The field's resolver, which is the method itself if that is marked Direct. */
export function resolverOf(field: GraphQLField<unknown, unknown>): typeof field.resolve {
  return (field.extensions.resolve as typeof field.resolve) ?? field.resolve;
}
