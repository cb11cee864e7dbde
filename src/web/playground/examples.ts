import type { Operation } from './operation';

const files = import.meta.glob<string>('./examples/*.{graphql,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One for each NN-name.graphql, with the variables in NN-name.json if there is one. */
export const examples: Operation[] = Object.entries(files)
  .filter(([path]) => path.endsWith('.graphql'))
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([path, query]) => ({
    // The editor ends lines with LF, and an example is told from a draft by its text.
    query: query.replaceAll('\r\n', '\n'),
    variables: files[path.replace(/\.graphql$/, '.json')] ?? '',
  }));
