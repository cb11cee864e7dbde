import { Field, Int, ObjectType } from 'type-graphql';
import type { Selection } from '../../history/store/selection.js';
import { Computation } from './computation.js';
import { makeCursor } from './cursor.js';
import { once, PageInfo, type PageRequest, readPage } from './page.js';
import type { HistorySession } from './session.js';

@ObjectType({ description: 'A record and its place in a list.', simpleResolvers: true })
class ComputationEdge {
  @Field(() => String, {
    description: 'Give this as after or before to page from here. It stays valid.',
  })
  readonly cursor!: string;

  @Field(() => Computation, { description: 'The record.' })
  readonly node!: Computation;
}

// There is no `nodes` shortcut, since Apollo Client's relayStylePagination would not append to it.
@ObjectType({ description: 'A page of the history.', simpleResolvers: true })
export class ComputationConnection {
  constructor(
    private readonly history: HistorySession,
    selection: Selection,
    request: PageRequest,
  ) {
    this.pageInfo = once(() => readPage(history, selection, request));
    this.totalCount = once(() => selection.count());
  }

  @Field(() => [ComputationEdge], { description: 'The records of this page, newest first.' })
  async edges(): Promise<Promise<ComputationEdge>[]> {
    const { rows } = await this.pageInfo();
    // Each edge is wrapped in a promise. Otherwise, if one edge fails synchronously, graphql-js
    // leaves the rejections of earlier edges unhandled, which ends the process.
    return rows.map((row) =>
      Promise.resolve({
        cursor: makeCursor(row.sequence),
        node: new Computation(row, this.history),
      }),
    );
  }

  @Field(() => PageInfo, { description: 'The cursors, and whether there is more.' })
  readonly pageInfo: () => Promise<PageInfo>;

  @Field(() => Int, {
    description: 'How many records match the filter, on all pages. It is counted only on request.',
  })
  readonly totalCount: () => Promise<number>;
}
