import {
  Args,
  Extensions,
  type MiddlewareFn,
  ObjectType,
  Query,
  Resolver,
  UseMiddleware,
} from 'type-graphql';
import type { JsonObject } from '../../history/format/canonical-json.js';
import type { Definition } from '../../service/kinds/definition.js';
import { throwIfFailed } from '../../service/session.js';
import type { Context } from '../context.js';
import { fieldNameOf } from '../history/enums.js';
import { ComputationResult, createResult, RESULT_CLASSES, type ResultClass } from './result.js';

/** Each use of `SolverField` adds a resolver class to this list, for schema.ts. */
export const SOLVER_RESOLVERS: (new () => object)[] = [];

/** Declares the Query field for one kind of question. The decorated class is its result type. */
export function SolverField<Given, Input extends Given & JsonObject, Answer extends JsonObject>(
  { kind }: Definition<Given, Input, Answer>,
  argsClass: new () => NoInfer<Given>,
  description: string,
): (result: ResultClass) => void {
  const name = fieldNameOf(kind);
  return (result) => {
    const options = { implements: ComputationResult, simpleResolvers: true };
    ObjectType({ description: `The answer to ${name}.`, ...options })(result);
    RESULT_CLASSES.set(kind, result);

    @Resolver()
    class SolverResolver {
      // The field is nullable, so that its error does not erase the other fields' answers.
      @Query(() => result, { name, description, nullable: true })
      @Extensions({ makesRecord: true })
      @UseMiddleware(createAnswerMiddleware(kind))
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It declares the arguments.
      declaration(@Args(() => argsClass) _args: Given): void {
        // This method only declares the field. The middleware answers it, and never calls this.
      }
    }
    SOLVER_RESOLVERS.push(SolverResolver);
  };
}

/** Middleware answers the field, since TypeGraphQL is slow to copy long arguments to a resolver. */
function createAnswerMiddleware(kind: string): MiddlewareFn<Context> {
  return async ({ args, context, info }) => {
    const recorded = await context.solver.answer(String(info.path.key), kind, args);
    throwIfFailed(recorded);
    const { durationMs, summary, answer, text } = recorded.outcome;
    const record = { id: recorded.id, kind, durationMs, summary };
    return createResult(record, () => answer ?? text.parse());
  };
}
