import { type Operation, toOperation } from './operation';

export interface Example extends Operation {
  group: string;
  title: string;
}

const files = import.meta.glob<string>('./examples/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each N-group/N-title.graphql is an example. N-title.json holds its variables, if it has any. */
export const examples: Example[] = Object.keys(files)
  .filter((path) => path.endsWith('.graphql'))
  .sort()
  .map((path) => {
    const [, group = '', title = ''] = path.replaceAll('-', ' ').split(/\/\d+ |\.graphql$/);
    const variables = files[path.replace(/\.graphql$/, '.json')];
    return { group, title, ...toOperation({ query: files[path], variables }) };
  });
