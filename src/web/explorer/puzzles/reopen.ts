import type { Openers } from '../shell/place';

export const PUZZLE_OPENERS: Openers = {};
