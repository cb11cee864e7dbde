export interface Operation {
  query: string;
  variables: string;
}

export function toOperation(tab: { query?: unknown; variables?: unknown } = {}): Operation {
  return { query: textOf(tab.query), variables: textOf(tab.variables) };
}

export function isSameOperation(a: Operation, b: Operation): boolean {
  return a.query === b.query && a.variables === b.variables;
}

export function isBlank({ query, variables }: Operation): boolean {
  return query.trim() === '' && variables.trim() === '';
}

/** The editors end lines with LF, and tabs are compared by their text. */
function textOf(value: unknown): string {
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : '';
}
