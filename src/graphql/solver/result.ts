import { Field, type FieldOptions, Float, ID, InterfaceType } from 'type-graphql';
import type { Entry } from '../../history/format/record.js';

export type MaybePromise<T> = T | Promise<T>;

type ResultFields = Pick<Entry, 'id' | 'kind' | 'durationMs' | 'summary'>;

// A result has no `id` and no nested Computation. Those would differ each time that a question is
// asked, so a client's cache that stores objects by id would refetch the query for ever.
@InterfaceType({
  description: 'The fields that every answer has, whether it is new or read from the history.',
})
export abstract class ComputationResult<Answer = unknown> {
  @Field(() => ID, {
    description: 'The id of the record that the history keeps of this question and answer.',
  })
  readonly computationId: string;

  @Field(() => Float, { description: 'The solving time, without queueing or storage.' })
  readonly durationMs: number;

  @Field(() => String, { description: 'The answer in one short line, such as "6 moves".' })
  readonly summary: string;

  private answer: MaybePromise<Answer> | undefined;

  constructor(
    record: ResultFields,
    private readonly load: () => MaybePromise<Answer>,
  ) {
    this.computationId = record.id;
    this.durationMs = record.durationMs;
    this.summary = record.summary ?? '';
  }

  read<T>(pick: (answer: Answer) => T): MaybePromise<T> {
    const answer = (this.answer ??= this.load());
    return answer instanceof Promise ? answer.then(pick) : pick(answer);
  }
}

/** Declares a field whose value is the answer's property of the same name. */
export function AnswerField(type: () => object, options: FieldOptions) {
  return <Key extends string>(result: ComputationResult<Record<Key, unknown>>, key: Key): void => {
    Field(type, options)(result, key);
    Object.defineProperty(result, key, {
      get(this: typeof result) {
        return this.read((answer) => answer[key]);
      },
    });
  };
}

export type ResultClass = new (record: ResultFields, load: () => never) => ComputationResult;

/** `SolverField` adds each kind's result class to this map. */
export const RESULT_CLASSES = new Map<string, ResultClass>();

export function createResult(record: ResultFields, load: () => unknown): ComputationResult {
  const Result = RESULT_CLASSES.get(record.kind);
  if (Result === undefined) throw new Error(`The kind ${record.kind} has no result type.`);
  return new Result(record, load as () => never);
}
