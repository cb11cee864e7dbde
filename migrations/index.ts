import { CreateHistory1798156800000 } from './1798156800000-create-history.js';

/** Oldest first. A released migration is never edited: add another. */
export const migrations = [CreateHistory1798156800000];
