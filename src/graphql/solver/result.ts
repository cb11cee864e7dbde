import { Field, Float, ID, InterfaceType, ObjectType } from 'type-graphql';
import type { Receipt } from '../../service/solver-service.js';

export type MaybePromise<T> = T | Promise<T>;

// No `id` and no nested Computation: those differ on every call, and a normalising client cache
// would refetch for ever to reconcile them.
@InterfaceType({
  description: 'What every answer has, whether it is new or read from the history.',
})
export abstract class ComputationResult<Answer = unknown> {
  @Field(() => ID, { description: 'The id of the record of this computation.' })
  readonly computationId: string;

  @Field(() => Float, { description: 'The time spent solving, without queueing or storage.' })
  readonly durationMs: number;

  @Field(() => String, { description: 'The answer in one short line, such as "6 moves".' })
  readonly summary: string;

  /** `answer` is a function so that a stored answer is loaded only if a field needs it. */
  constructor(
    receipt: Receipt,
    private readonly answer: () => MaybePromise<Answer>,
  ) {
    this.computationId = receipt.id;
    this.durationMs = receipt.durationMs;
    this.summary = receipt.summary ?? '';
  }

  protected read<T>(pick: (answer: Answer) => T): MaybePromise<T> {
    const answer = this.answer();
    return answer instanceof Promise ? answer.then(pick) : pick(answer);
  }
}

type ResultClass = new (receipt: Receipt, answer: () => never) => ComputationResult;

const resultClasses = new Map<string, ResultClass>();

/** Declares a class as the GraphQL type of a kind's answers. */
export function ResultOf({ kind }: { kind: string }, description: string): ClassDecorator {
  return (target) => {
    resultClasses.set(kind, target as unknown as ResultClass);
    ObjectType({ description, implements: ComputationResult, simpleResolvers: true })(target);
  };
}

export function createResult(receipt: Receipt, answer: () => unknown): ComputationResult {
  const Result = resultClasses.get(receipt.kind);
  if (Result === undefined) throw new Error(`The kind ${receipt.kind} has no result type.`);
  return new Result(receipt, answer as () => never);
}
