import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { RateLimit } from '../../src/admission/rate-limit.js';

const ann = { role: 'client', name: 'user:ann' } as const;
const bob = { role: 'client', name: 'user:bob' } as const;
const refusedFor = (retryAfterSeconds: number) =>
  expect.objectContaining({ details: { retryAfterSeconds } });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the rate limit', () => {
  it("counts a minute from each caller's first record", () => {
    const limit = new RateLimit(2);
    limit.reserve(ann, 1);
    expect(() => limit.reserve(bob, 3)).toThrow('This request alone');
    vi.advanceTimersByTime(21_000);
    limit.reserve(ann, 1);
    limit.reserve(bob, 2);

    vi.advanceTimersByTime(38_999);
    expect(() => limit.reserve(ann, 1)).toThrow(refusedFor(1));
    vi.advanceTimersByTime(1);
    limit.reserve(ann, 2);
    expect(() => limit.reserve(ann, 1)).toThrow(refusedFor(60));
    expect(() => limit.reserve(bob, 1)).toThrow(refusedFor(21));
    vi.advanceTimersByTime(21_000);
    limit.reserve(bob, 2);
  });

  it('counts the records that were made, in the minute that they were reserved in', () => {
    const limit = new RateLimit(2);
    limit.reserve(ann, 2)(1);
    const settle = limit.reserve(ann, 1);
    vi.advanceTimersByTime(60_000);
    limit.reserve(ann, 2);
    settle(0);
    expect(() => limit.reserve(ann, 1)).toThrow(refusedFor(60));
  });

  it('never refuses a retry that needs no record, but counts those that it makes', () => {
    const limit = new RateLimit(2);
    limit.reserve(ann, 0)(3);
    expect(() => limit.reserve(ann, 0)).not.toThrow();
    expect(() => limit.reserve(ann, 1)).toThrow(refusedFor(60));
  });
});
