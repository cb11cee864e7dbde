import type { ReactElement } from 'react';

export function PuzzlesView(): ReactElement {
  return <div className="puzzles-view" />;
}
