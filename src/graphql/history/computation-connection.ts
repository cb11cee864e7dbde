import { Field, Int, ObjectType } from 'type-graphql';
import type { Selection } from '../../history/store/selection.js';
import { Computation } from './computation.js';
import { makeCursor } from './cursor.js';
import { once, type Page, type PageRequest, readPage } from './page.js';
import type { HistorySession } from './session.js';

@ObjectType({ description: 'A record and its place in a list.', simpleResolvers: true })
class ComputationEdge {
  @Field(() => String, { description: 'For after or before. It stays valid as records arrive.' })
  readonly cursor!: string;

  @Field(() => Computation, { description: 'The record.' })
  readonly node!: Computation;
}

@ObjectType({ description: 'Where a page lies among the matching records.' })
class PageInfo {
  constructor(private readonly page: Page) {}

  @Field(() => Boolean, {
    description: 'Whether older records match. With first, it looks no further than before.',
  })
  hasNextPage(): Promise<boolean> {
    return this.page.hasOlder();
  }

  @Field(() => Boolean, {
    description: 'Whether newer records match. With last, it looks no further than after.',
  })
  hasPreviousPage(): Promise<boolean> {
    return this.page.hasNewer();
  }

  @Field(() => String, {
    nullable: true,
    description: 'Of the newest edge; null on an empty page.',
  })
  startCursor(): string | null {
    return this.cursorAt(0);
  }

  @Field(() => String, {
    nullable: true,
    description: 'Of the oldest edge; null on an empty page.',
  })
  endCursor(): string | null {
    return this.cursorAt(-1);
  }

  private cursorAt(index: number): string | null {
    const row = this.page.rows.at(index);
    return row === undefined ? null : makeCursor(row.sequence);
  }
}

// No `nodes` shortcut: Apollo Client's relayStylePagination would not append to it.
@ObjectType({ description: 'A page of the history.' })
export class ComputationConnection {
  private readonly page: () => Promise<Page>;
  private readonly count: () => Promise<number>;

  constructor(
    private readonly history: HistorySession,
    selection: Selection,
    request: PageRequest,
  ) {
    this.page = once(() => readPage(history, selection, request));
    this.count = once(() => selection.count());
  }

  @Field(() => [ComputationEdge], { description: 'The records of this page, newest first.' })
  async edges(): Promise<Promise<ComputationEdge>[]> {
    const { rows } = await this.page();
    // A promise each: if an item fails at once, graphql-js leaves the rejections of the items
    // before it unhandled, which ends the process.
    return rows.map((row) =>
      Promise.resolve({
        cursor: makeCursor(row.sequence),
        node: new Computation(row, this.history),
      }),
    );
  }

  @Field(() => PageInfo, { description: 'How to go on from this page.' })
  async pageInfo(): Promise<PageInfo> {
    return new PageInfo(await this.page());
  }

  @Field(() => Int, {
    description: 'How many records match the filter, on all pages. It is counted only on request.',
  })
  totalCount(): Promise<number> {
    return this.count();
  }
}
