import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { expect } from 'vitest';

/** Computes the history format's H(x), with an RFC 8785 library that the server does not use. */
export function digest(value: unknown) {
  return createHash('sha256').update(canonicalize(value)!).digest('hex');
}

export function expectWholeChain(lines: string[]) {
  let previous = { hash: '0'.repeat(64), createdAt: '' };
  lines.forEach((line, index) => {
    const record = JSON.parse(line);
    const { entry, hash, input, outcome, request } = record;
    expect(line).toBe(canonicalize(record));
    expect(hash).toBe(digest(entry));
    expect(entry).toMatchObject({
      sequence: index + 1,
      previousHash: previous.hash,
      inputHash: digest(input),
      outcomeHash: digest(outcome),
      requestHash: digest(request),
    });
    expect(entry.createdAt >= previous.createdAt).toBe(true);
    previous = { hash, createdAt: entry.createdAt };
  });
}

/** Recomputes every hash of a changed record, as a forger would. */
export function reseal({ entry, input, outcome, request }: any) {
  const digests = {
    inputHash: digest(input),
    outcomeHash: digest(outcome),
    requestHash: digest(request),
  };
  const sealed = { ...entry, ...digests };
  return { entry: sealed, hash: digest(sealed), input, outcome, request };
}

/** Links these records into a whole new chain, and returns its lines. */
export function rechain(records: any[]) {
  let previousHash = '0'.repeat(64);
  return records.map((record, index) => {
    const sealed = reseal({
      ...record,
      entry: { ...record.entry, sequence: index + 1, previousHash },
    });
    previousHash = sealed.hash;
    return canonicalize(sealed)!;
  });
}
