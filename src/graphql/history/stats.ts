import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Totals } from '../../history/store/totals.js';
import { KindEnum } from './enums.js';

/** Stats is only a base class, and is not itself in the schema. */
@ObjectType({ simpleResolvers: true })
export abstract class Stats {
  @Field(() => Int, { description: 'How many records there are, failures included.' })
  readonly count!: number;

  @Field(() => Int, { description: 'How many of them failed.' })
  readonly failed!: number;

  @Field(() => Float, { description: 'The mean of their durationMs.' })
  readonly meanDurationMs!: number;

  @Field(() => Float, { description: 'The greatest of their durationMs.' })
  readonly maxDurationMs!: number;
}

@ObjectType({ description: 'Totals over the matching records of one kind.', simpleResolvers: true })
export class KindStats extends Stats {
  @Field(() => KindEnum, { description: 'The kind that is totalled.' })
  readonly kind!: string;
}

export function toStats({
  count,
  failed,
  totalDurationMs,
  maxDurationMs,
}: Totals): Readonly<Stats> {
  return { count, failed, meanDurationMs: totalDurationMs / count, maxDurationMs };
}
