import { CreateHistory1798156800000 } from './1798156800000-create-history.js';
import { AddTree1798200000000 } from './1798200000000-add-tree.js';

/** Oldest first. A released migration is never edited: add another. */
export const migrations = [CreateHistory1798156800000, AddTree1798200000000];
