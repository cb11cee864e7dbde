import type { ReactElement } from 'react';
import type { ElementFragment } from '../generated';
import { cellOf } from './table-layout';

/** Spellings beyond this many tiles are plain text, since a page may hold 800,000 letters. */
const MAX_TILES = 3000;
const MAX_LARGE_TILES = 9;

export function SpellingList({ spellings }: { spellings: ElementFragment[][] }): ReactElement {
  const longest = Math.max(...spellings.map(({ length }) => length));
  return (
    <ol className={longest > MAX_LARGE_TILES ? 'spellings long' : 'spellings'}>
      {spellings.map((elements, index) => {
        const symbols = elements.map(({ symbol }) => symbol).join(' ');
        return (
          <li key={symbols} aria-label={symbols}>
            {(index + 1) * longest > MAX_TILES
              ? symbols
              : elements.map((element, position) => <Tile key={position} element={element} />)}
          </li>
        );
      })}
    </ol>
  );
}

function Tile({ element }: { element: ElementFragment }): ReactElement {
  return (
    <span className="tile" data-block={cellOf(element.atomicNumber).block}>
      <small>{element.atomicNumber}</small>
      <b>{element.symbol}</b>
      <span className={element.name.length > 10 ? 'long' : undefined}>{element.name}</span>
    </span>
  );
}
