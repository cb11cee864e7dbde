import { type Operation, toOperation } from './operation';

interface Example extends Operation {
  group: string;
  title: string;
}

const files = import.meta.glob<string>('./examples/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/**
 * Each file such as examples/1-start-here/5-history.graphql is an example. The path sets its order,
 * group ("start here") and title ("history"). A .json file of the same name holds its variables.
 */
export const examples: Example[] = Object.keys(files)
  .filter((path) => path.endsWith('.graphql'))
  .sort()
  .map((path) => {
    const [, group = '', title = ''] = path.replaceAll('-', ' ').split(/\/\d+ |\.graphql$/);
    const variables = files[path.replace(/\.graphql$/, '.json')];
    return { group, title, ...toOperation({ query: files[path], variables }) };
  });
