import * as z from 'zod/mini';
import type { ComputationKind } from '../api/generated';

/** Where a record's question can be seen again. */
export interface Place {
  readonly label: string;
  readonly link: string;
}

/** Takes the input of a record that succeeded. It gives no place if its view cannot ask the same. */
export type Opener = (input: unknown) => Place | undefined;
export type Openers = Partial<Record<ComputationKind, Opener>>;

/** The schema must be strict, so that an input with an argument that the view lacks gets no link. */
export function opener<Input>(
  label: string,
  schema: z.ZodMiniType<Input>,
  linkOf: (input: Input) => string | undefined,
): Opener {
  return (input) => {
    const { data } = z.safeParse(schema, input);
    const link = data && linkOf(data);
    return link ? { label, link } : undefined;
  };
}
