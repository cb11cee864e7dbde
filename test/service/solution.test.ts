import { describe, expect, it } from 'vitest';
import { definitionOf } from '../../src/service/definitions/index.js';
import { solve } from '../../src/service/solution.js';
import { SearchBudgetError } from '../../src/solver/board/index.js';

describe('a search that runs out of its budget', () => {
  it('is over a limit, and no defect', () => {
    const exhausted = {
      ...definitionOf('SHORTEST_PATH'),
      solve() {
        throw new SearchBudgetError();
      },
    };
    expect(solve(exhausted, {})).toMatchObject({
      outcome: { error: { code: 'LIMIT_EXCEEDED' } },
      defect: undefined,
    });
  });
});
