import { describe, expect, it } from 'vitest';
import { Capacity } from '../../src/admission/capacity.js';
import { LIMITS } from '../../src/admission/limits.js';
import { RequestScope } from '../../src/admission/request-scope.js';

const MiB = 2 ** 20;
const { budgetBytes } = LIMITS.request;
const OUTAGE = new Error('the database is silent');

function scopes() {
  const capacity = new Capacity((error) => error === OUTAGE);
  return { capacity, open: (name: string) => new RequestScope(capacity, { role: 'client', name }) };
}

describe('a budget', () => {
  it('may be spent whole, and one byte more stops the request', () => {
    const { budget, signal } = scopes().open('a');
    budget.spend(budgetBytes);
    expect(signal.aborted).toBe(false);
    expect(() => budget.spend(1)).toThrow(/over 128 MiB/);
    expect(signal.reason).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  it('leaves room for a small request when the memory is full', () => {
    const { open } = scopes();
    open('a').budget.spend(budgetBytes);
    open('a').budget.spend(30_000);
    expect(() => open('a').budget.spend(MiB)).toThrow(/other large requests/);
  });
});

describe('memory', () => {
  it('stays within twice its limit however many callers ask, and all comes back', () => {
    const { capacity, open } = scopes();
    const opened: RequestScope[] = [];
    const granted = Array.from({ length: 20 }, (_, caller) => {
      for (let mebibytes = 0; ; mebibytes++) {
        opened.push(open(`caller ${caller}`));
        try {
          opened.at(-1)!.budget.spend(MiB + 32 * 1024);
        } catch (error) {
          expect(error).toMatchObject({ code: 'OVERLOADED' });
          return mebibytes;
        }
      }
    });
    expect(granted.slice(0, 4)).toEqual([128, 64, 42, 22]);
    expect(capacity.memory.total).toBe(2 * budgetBytes);
    for (const scope of opened) scope.close(true);
    expect([capacity.memory.total, capacity.requests.total]).toEqual([0, 0]);
  });

  it('is held for work that outlasts its connection', async () => {
    const { capacity, open } = scopes();
    const scope = open('client');
    await scope.keepOpenDuring(async () => {
      scope.budget.spend(MiB);
      scope.close(false);
      expect(scope.signal.reason).toMatchObject({ code: 'CANCELLED' });
      expect(capacity.memory.total).toBeGreaterThan(0);
    });
    scope.budget.spend(MiB);
    expect([capacity.memory.total, capacity.requests.total]).toEqual([0, 0]);
  });
});

describe('steps on the main thread', () => {
  it("do not wait behind another caller's backlog", async () => {
    const { open } = scopes();
    const order: string[] = [];
    const step = (name: string) => open(name).inTurn(() => order.push(name));
    await Promise.all([...Array(100).fill('heavy'), 'light'].map(step));
    expect(order.indexOf('light')).toBeLessThan(8);
  });

  it.each([
    [OUTAGE, 4],
    [new Error('a damaged record'), 100],
  ])('fail together only in an outage: after "%s", %i have run', async (error, expected) => {
    const { open } = scopes();
    let runs = 0;
    const fail = () => (runs++, Promise.reject(error));
    const results = await Promise.allSettled(
      Array.from({ length: 100 }, () => open('a').inTurn(fail)),
    );
    expect(results).toEqual(Array(100).fill({ status: 'rejected', reason: error }));
    expect(runs).toBe(expected);
  });
});
