/** An operation is the text of one playground tab: its query, and its variables as JSON. */
export interface Operation {
  query: string;
  variables: string;
}

export function toOperation(tab: { query?: unknown; variables?: unknown } = {}): Operation {
  return { query: normalizeText(tab.query), variables: normalizeText(tab.variables) };
}

export function isSameOperation(a: Operation, b: Operation): boolean {
  return a.query === b.query && a.variables === b.variables;
}

export function isBlank({ query, variables }: Operation): boolean {
  return query.trim() === '' && variables.trim() === '';
}

/** Converts line ends to LF, as the editors do, so that the same text always compares equal. */
function normalizeText(value: unknown): string {
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : '';
}
