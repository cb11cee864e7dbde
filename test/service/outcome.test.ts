import { describe, expect, it } from 'vitest';
import { definitionOf } from '../../src/service/kinds/index.js';
import { solve } from '../../src/service/outcome.js';
import { SearchBudgetError } from '../../src/solver/board/index.js';

describe('a search that runs out of its budget', () => {
  it('is over a limit, and no bug', () => {
    const exhausted = {
      ...definitionOf('SHORTEST_PATH'),
      solve() {
        throw new SearchBudgetError();
      },
    };
    expect(solve(exhausted, {})).toMatchObject({
      error: { code: 'LIMIT_EXCEEDED' },
      cause: undefined,
    });
  });
});
