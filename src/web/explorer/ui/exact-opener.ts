import * as z from 'zod/mini';
import type { Place } from '../shell/place';

interface Reopening<Input> {
  readonly label: string;
  readonly schema: z.ZodMiniType<Input>;
  readonly linkOf: (input: Input) => string;
  /** The variables that the view sends when it is opened at this query string. */
  readonly askedAt: (search: string) => object | undefined;
}

/** Tries the link before it offers it: there is none unless the view would ask the same again. */
export function exactOpener<Input>({
  label,
  schema,
  linkOf,
  askedAt,
}: Reopening<Input>): (input: unknown) => Place | undefined {
  return (input) => {
    const { data } = z.safeParse(schema, input);
    if (data === undefined) return undefined;
    const link = linkOf(data);
    const asked = askedAt(link.split('?')[1] ?? '');
    return asked && sortedJson(asked) === sortedJson(input as object) ? { label, link } : undefined;
  };
}

function sortedJson(flat: object): string {
  return JSON.stringify(flat, Object.keys(flat).sort());
}
