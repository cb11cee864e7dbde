import { HistoryError } from '../errors.js';

/** The first thing found wrong with a history. */
export class Fault extends HistoryError {
  constructor(
    /** Of the record at fault, or of the place where one is missing. */
    readonly sequence: number,
    message: string,
  ) {
    super(message);
  }
}

/** What is wrong with one record, as words that follow its name: "is not JSON". */
export class Flaw extends Error {}
