import {
  type ShortestPathAnswer,
  shortestPathDefinition,
} from '../../service/kinds/shortest-path.js';
import { PathQuestionArgs } from './inputs.js';
import { PathResult } from './path-result.js';
import { SolverField } from './resolver.js';

@SolverField(
  shortestPathDefinition,
  PathQuestionArgs,
  'Finds the fewest moves from start to end without landing on a trap, and one such path.',
)
export class ShortestPathResult extends PathResult<ShortestPathAnswer> {}
