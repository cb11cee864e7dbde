import type { Budget } from './budget.js';

const FIRST_CAPACITY = 2 ** 9;
/** Outgrown arrays are never refunded. Growing fourfold keeps them to a third of the newest. */
const GROWTH = 4;
const SLOTS_PER_RECORD = 2;
const EMPTY_SLOT = 0;

/** 2³² divided by the golden ratio: multiplying by it spreads close numbers far apart. */
const FIBONACCI_MULTIPLIER = 0x9e3779b1;

/**
 * This hash table gives each distinct key a record, numbered from 1. A record is the key, which is
 * `keyWords` 32-bit words, and then `spareWords` more for the caller's use, at first zero. Records
 * lie end to end in one typed array, so that millions of them cost the garbage collector nothing.
 */
export class InternTable {
  /** The caller writes a key here and then calls `intern`, so that no lookup allocates. */
  readonly key: Int32Array;

  private readonly recordWords: number;
  private records: Int32Array;
  /** This hash table of record numbers uses linear probing, and is never more than half full. */
  private slots: Int32Array;
  private nextRecord = 1;

  constructor(
    private readonly budget: Budget,
    private readonly keyWords: number,
    spareWords: number,
  ) {
    this.key = new Int32Array(keyWords);
    this.recordWords = keyWords + spareWords;
    this.records = budget.allocateWords(FIRST_CAPACITY * this.recordWords);
    this.slots = budget.allocateWords(FIRST_CAPACITY * SLOTS_PER_RECORD);
  }

  read(record: number, word: number): number {
    return this.records[record * this.recordWords + word]!;
  }

  write(record: number, word: number, value: number): void {
    this.records[record * this.recordWords + word] = value;
  }

  intern(): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = this.hash(this.key, 0) & mask; ; slot = (slot + 1) & mask) {
      const record = slots[slot]!;
      if (record === EMPTY_SLOT) return this.add(slot);
      if (this.holdsKey(record)) return record;
    }
  }

  private holdsKey(record: number): boolean {
    for (let word = 0; word < this.keyWords; word++) {
      if (this.read(record, word) !== this.key[word]) return false;
    }
    return true;
  }

  private add(slot: number): number {
    const record = this.nextRecord++;
    for (let word = 0; word < this.keyWords; word++) this.write(record, word, this.key[word]!);
    this.slots[slot] = record;
    if (this.nextRecord * this.recordWords === this.records.length) this.grow();
    return record;
  }

  private grow(): void {
    const records = this.budget.allocateWords(GROWTH * this.records.length);
    const slots = this.budget.allocateWords(GROWTH * this.slots.length);
    records.set(this.records);

    const mask = slots.length - 1;
    for (let record = 1; record < this.nextRecord; record++) {
      let slot = this.hash(records, record * this.recordWords) & mask;
      while (slots[slot] !== EMPTY_SLOT) slot = (slot + 1) & mask;
      slots[slot] = record;
    }
    this.records = records;
    this.slots = slots;
  }

  /** Hashes the key at `first`. Each round folds a product's well-mixed high bits onto the low. */
  private hash(words: Int32Array, first: number): number {
    let hash = 0;
    for (let word = first; word < first + this.keyWords; word++) {
      hash = Math.imul(hash ^ words[word]!, FIBONACCI_MULTIPLIER);
      hash ^= hash >>> 15;
    }
    return hash;
  }
}
