import { Args, Ctx, Extensions, Info, ObjectType, Query, Resolver } from 'type-graphql';
import type { JsonObject } from '../../history/format/canonical-json.js';
import type { Definition } from '../../service/kinds/definition.js';
import { throwIfFailed } from '../../service/session.js';
import type { Context } from '../context.js';
import { fieldNameOf } from '../history/enums.js';
import type { SolverInfo } from './long-arguments.js';
import { ComputationResult, createResult, RESULT_CLASSES, type ResultClass } from './result.js';

export const SOLVER_RESOLVERS: (new () => object)[] = [];

/** Declares a kind's field of Query, whose type is the class that this decorates. */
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
      // The field is nullable, so that a refusal does not take its siblings' answers with it.
      @Query(() => result, { name, description, nullable: true })
      @Extensions({ makesRecord: true, isSolver: true })
      async solve(
        @Args(() => argsClass) args: JsonObject,
        @Ctx() { solver }: Context,
        @Info() { path, longArguments }: SolverInfo,
      ): Promise<ComputationResult> {
        const recorded = await solver.answer(String(path.key), kind, longArguments ?? args);
        throwIfFailed(recorded);
        const { durationMs, summary, answer, text } = recorded.outcome;
        const record = { id: recorded.id, kind, durationMs, summary };
        return createResult(record, () => answer ?? text.parse());
      }
    }
    SOLVER_RESOLVERS.push(SolverResolver);
  };
}
