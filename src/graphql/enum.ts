import { registerEnumType } from 'type-graphql';

/** `values` maps the name of each value to its description. */
export function defineEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): Record<string, string> {
  const entries = Object.entries<string>(values);
  const enumeration = Object.fromEntries(entries.map(([value]) => [value, value]));
  registerEnumType(enumeration, {
    name,
    description,
    valuesConfig: Object.fromEntries(
      entries.map(([value, text]) => [value, { description: text }]),
    ),
  });
  return enumeration;
}
