import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import {
  type ElementSpellingsAnswer,
  elementSpellingsDefinition,
  stuckLetterIn,
} from '../../service/kinds/element-spellings.js';
import { elementsOf } from '../../solver/elements/index.js';
import { LazyList, FlatType } from '../cost.js';
import { BigIntScalar } from '../scalars.js';
import { LimitField, OffsetField } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';

@ArgsType()
class ElementSpellingsArgs {
  @Field(() => String, {
    description: 'Up to 10,000 letters. Case, accents, spaces and punctuation are ignored.',
  })
  text!: string;

  @OffsetField('spellings')
  offset?: string | null;

  @LimitField('spellings')
  limit?: number | null;
}

@FlatType()
@ObjectType({ description: 'One of the 118 elements.', simpleResolvers: true })
class ChemicalElement {
  @Field(() => String, { description: 'One or two letters, such as "Ti".' })
  readonly symbol!: string;

  @Field(() => String, { description: 'The English name as IUPAC spells it, such as "Titanium".' })
  readonly name!: string;

  @Field(() => Int, { description: 'Its place in the periodic table, from 1.' })
  readonly atomicNumber!: number;
}

@SolverField(
  elementSpellingsDefinition,
  ElementSpellingsArgs,
  'Lists the ways to write a text in the symbols of the chemical elements, a page at a time.',
)
export class ElementSpellingsResult extends ComputationResult<ElementSpellingsAnswer> {
  @AnswerField(() => BigIntScalar, { description: 'How many spellings there are, on all pages.' })
  readonly total!: string;

  @Field(() => [[ChemicalElement]], {
    description:
      'The spellings of this page, or none if offset is past the last. Where two spellings first ' +
      'differ, the one with the one-letter symbol comes first.',
  })
  spellings(): MaybePromise<LazyList<ChemicalElement[]>> {
    // A stored spelling is a string of symbols, so its length bounds the number of its elements.
    return this.read(
      ({ spellings }) =>
        new LazyList(spellings.length * (spellings[0]?.length ?? 0), () =>
          spellings.map(elementsOf),
        ),
    );
  }

  @Field(() => Int, {
    nullable: true,
    description:
      'If the text cannot be spelled, the position of the letter that no spelling gets past, ' +
      'counting only letters, from 1. Otherwise it is null.',
  })
  stuckAt(): number | null {
    return stuckLetterIn(this.summary);
  }
}
