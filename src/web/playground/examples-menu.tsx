import { ChevronDownIcon, DropdownMenu } from '@graphiql/react';
import { Fragment, type ReactElement } from 'react';
import { sentenceCase } from '../explorer/ui/format';
import { examples } from './examples';
import { send } from './fetcher';
import type { Operation } from './operation';
import { parseObject } from './parse-object';

const NEWEST_ID_QUERY = 'query NewestId { history(first: 1) { edges { node { id } } } }';

interface NewestId {
  history: { edges: { node: { id: string } }[] } | null;
}

export function ExamplesMenu({ onPick }: { onPick: (example: Operation) => void }): ReactElement {
  return (
    <DropdownMenu modal={false}>
      <DropdownMenu.Button className="examples">
        Examples <ChevronDownIcon aria-hidden="true" />
      </DropdownMenu.Button>
      <DropdownMenu.Content align="end">
        {examples.map((example, index) => (
          <Fragment key={example.title}>
            {example.group !== examples[index - 1]?.group && (
              <p className="hint">{sentenceCase(example.group)}</p>
            )}
            <DropdownMenu.Item onSelect={() => void withNewestId(example).then(onPick)}>
              {sentenceCase(example.title)}
            </DropdownMenu.Item>
          </Fragment>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu>
  );
}

/** An empty `id` is filled in before the tab opens, so that no tab's text changes by itself. */
async function withNewestId({ query, variables }: Operation): Promise<Operation> {
  if (parseObject(variables)?.id !== '') return { query, variables };
  // A failure is ignored here, since running the tab will show its cause.
  const result = await send({ query: NEWEST_ID_QUERY });
  const id = (result.data as NewestId | null | undefined)?.history?.edges[0]?.node.id;
  return { query, variables: id === undefined ? variables : JSON.stringify({ id }, null, 2) };
}
