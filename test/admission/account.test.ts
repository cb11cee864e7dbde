import { describe, expect, it } from 'vitest';
import { Account } from '../../src/admission/account.js';
import { Capacity } from '../../src/admission/capacity.js';
import { LIMITS } from '../../src/admission/limits.js';

const MiB = 2 ** 20;

function accounts() {
  const capacity = new Capacity();
  return { capacity, open: (name: string) => new Account(capacity, { role: 'client', name }) };
}

describe('long reads', () => {
  it("are limited for each caller, whose share comes back, and keep out nobody else's", () => {
    const { open } = accounts();
    const read = (caller: string) => {
      const account = open(caller);
      account.chargeLongRead();
      return account;
    };
    const [first] = Array.from({ length: LIMITS.server.longReads }, () => read('client'));
    expect(() => read('client')).toThrow(/4 of your downloads/);
    expect(() => read('auditor')).not.toThrow();
    first!.close(true);
    expect(() => read('client')).not.toThrow();
  });
});

describe('memory', () => {
  it('stays within twice its limit however many callers ask, and all comes back', () => {
    const { capacity, open } = accounts();
    const opened: Account[] = [];
    const granted = Array.from({ length: 20 }, (_, caller) => {
      for (let mebibytes = 0; ; mebibytes++) {
        opened.push(open(`caller ${caller}`));
        try {
          opened.at(-1)!.charge('memory', MiB + LIMITS.server.freeBytesEach);
        } catch (error) {
          expect(error).toMatchObject({ code: 'OVERLOADED' });
          return mebibytes;
        }
      }
    });
    expect(granted.slice(0, 4)).toEqual([80, 40, 26, 14]);
    expect(capacity.bytes.total).toBe(2 * LIMITS.server.sharedBytes);
    for (const account of opened) account.close(true);
    expect([capacity.bytes.total, capacity.requests.total]).toEqual([0, 0]);
  });

  it('is held for work that outlasts its connection', async () => {
    const { capacity, open } = accounts();
    const account = open('client');
    await account.during(async () => {
      account.charge('sent', MiB);
      account.close(false);
      expect(account.signal.reason).toMatchObject({ code: 'CANCELLED' });
      expect(capacity.bytes.total).toBeGreaterThan(0);
    });
    expect([capacity.bytes.total, capacity.requests.total]).toEqual([0, 0]);
  });
});
