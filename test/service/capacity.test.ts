import { describe, expect, it } from 'vitest';
import { Capacity } from '../../src/service/capacity.js';
import { LIMITS } from '../../src/service/limits.js';

describe('long reads', () => {
  it("are limited for each caller, whose share comes back, and keep out nobody else's", () => {
    const capacity = new Capacity();
    const read = (caller: string) => {
      const ticket = capacity.admit(caller);
      ticket.holdLongRead();
      return ticket;
    };
    const [first] = Array.from({ length: LIMITS.server.longReads }, () => read('client'));
    expect(() => read('client')).toThrow(/4 of your downloads/);
    expect(() => read('auditor')).not.toThrow();
    first!.release();
    expect(() => read('client')).not.toThrow();
  });
});
