import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { FairQueue } from '../../src/admission/fair-queue.js';

/** Jobs are named for their caller and their number, such as a1, and end when told to. */
function queueOf(concurrency: number) {
  const queue = new FairQueue(concurrency);
  const started: string[] = [];
  const refused: Record<string, string> = {};
  const endings = new Map<string, () => void>();
  const add = async (names: string, signal?: AbortSignal) => {
    for (const name of names.split(' ')) {
      const work = () => new Promise<void>((end) => (started.push(name), endings.set(name, end)));
      queue.run(name[0], signal, work).catch((error) => (refused[name] = error));
    }
    await nextTurn();
  };
  const end = (name: string) => (endings.get(name)!(), nextTurn());
  return { queue, started, refused, add, end };
}

describe('the fair queue', () => {
  it('gives a free slot to whoever has the fewest running', async () => {
    const { started, add, end } = queueOf(2);
    await add('a1 a2 a3 a4 b1 b2');
    for (const name of ['a1', 'b1', 'a2']) await end(name);
    expect(started).toEqual(['a1', 'a2', 'b1', 'b2', 'a3']);
  });

  it('lets callers take turns when they have equally many running', async () => {
    const { started, add, end } = queueOf(1);
    await add('a1 a2 a3 b1 b2 c1');
    for (let ended = 0; ended < 5; ended++) await end(started.at(-1)!);
    expect(started).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  });

  it('does not let a stream of newcomers keep a backlog waiting', async () => {
    const { started, add, end } = queueOf(1);
    await add('a1 a2');
    for (const newcomer of ['b1', 'c1']) {
      await add(newcomer);
      await end(started.at(-1)!);
    }
    expect(started).toEqual(['a1', 'b1', 'a2']);
  });

  it('drops what waits for an aborted signal', async () => {
    const { queue, started, refused, add, end } = queueOf(1);
    const controller = new AbortController();
    await add('a1 a2', controller.signal);
    await add('a3');
    controller.abort('gone');
    await add('a4', controller.signal);
    await end('a1');
    expect([started, refused, queue.waiting]).toEqual([
      ['a1', 'a3'],
      { a2: 'gone', a4: 'gone' },
      0,
    ]);
  });
});
