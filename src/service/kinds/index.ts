import { allShortestPathsDefinition } from './all-shortest-paths.js';
import { checkPathDefinition } from './check-path.js';
import type { Definition } from './definition.js';
import { dialerCountDefinition } from './dialer-count.js';
import { dialerNumbersDefinition } from './dialer-numbers.js';
import { distanceMapDefinition } from './distance-map.js';
import { distanceTableDefinition } from './distance-table.js';
import { elementSpellingsDefinition } from './element-spellings.js';
import { pathCountDefinition } from './path-count.js';
import { reachableCountDefinition } from './reachable-count.js';
import { shortestPathDefinition } from './shortest-path.js';
import { shortestRouteDefinition } from './shortest-route.js';
import { staircaseCountDefinition } from './staircase-count.js';

const DEFINITIONS: readonly Definition[] = [
  reachableCountDefinition,
  shortestPathDefinition,
  distanceMapDefinition,
  dialerCountDefinition,
  dialerNumbersDefinition,
  pathCountDefinition,
  allShortestPathsDefinition,
  staircaseCountDefinition,
  elementSpellingsDefinition,
  shortestRouteDefinition,
  checkPathDefinition,
  distanceTableDefinition,
];

export const KINDS: readonly string[] = DEFINITIONS.map(({ kind }) => kind);

export function definitionOf(kind: string): Definition {
  const definition = DEFINITIONS.find((candidate) => candidate.kind === kind);
  if (definition === undefined) throw new Error(`No computation is of the kind ${kind}.`);
  return definition;
}
