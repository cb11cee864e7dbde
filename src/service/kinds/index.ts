import type { Definition } from './definition.js';
import { dialerCountDefinition } from './dialer-count.js';
import { dialerNumbersDefinition } from './dialer-numbers.js';
import { distanceMapDefinition } from './distance-map.js';
import { reachableCountDefinition } from './reachable-count.js';
import { shortestPathDefinition } from './shortest-path.js';

const DEFINITIONS: readonly Definition[] = [
  reachableCountDefinition,
  shortestPathDefinition,
  distanceMapDefinition,
  dialerCountDefinition,
  dialerNumbersDefinition,
];

export const KINDS: readonly string[] = DEFINITIONS.map(({ kind }) => kind);

export function definitionOf(kind: string): Definition {
  const definition = DEFINITIONS.find((candidate) => candidate.kind === kind);
  if (definition === undefined) throw new Error(`No computation is of the kind ${kind}.`);
  return definition;
}
