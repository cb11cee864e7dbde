import type { ReactElement } from 'react';
import type { ElementFragment } from '../generated';
import { BLOCKS, cellOf, ELEMENT_COUNT } from './table-layout';

const CELLS = Array.from({ length: ELEMENT_COUNT }, (_, index) => cellOf(index + 1));

export function PeriodicTable({ used }: { used: readonly ElementFragment[] }): ReactElement {
  const byNumber = new Map(used.map((element) => [element.atomicNumber, element]));
  return (
    <figure className="card periodic-table">
      <div role="img" aria-label="Where these elements stand in the periodic table">
        {CELLS.map(({ row, column, block }, index) => {
          const element = byNumber.get(index + 1);
          return (
            <span
              key={index}
              data-block={block}
              title={element?.name}
              style={{ gridRow: row, gridColumn: column }}
            >
              {element?.symbol}
            </span>
          );
        })}
      </div>
      <figcaption className="row hint">
        {BLOCKS.map((block) => (
          <span key={block} className="swatch" data-block={block}>
            {block} block
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
