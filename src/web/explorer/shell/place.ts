import type { ComputationKind } from '../api/generated';

/** Where a record's question can be seen again. */
export interface Place {
  readonly label: string;
  readonly link: string;
}

/** Each takes a record's input. It gives no place if its view would ask anything but that question. */
export type Openers = Partial<Record<ComputationKind, (input: unknown) => Place | undefined>>;
