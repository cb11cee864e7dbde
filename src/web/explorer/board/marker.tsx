import type { ReactElement, ReactNode } from 'react';
import { centreOf, isInFrame, type Viewport } from './canvas/viewport';
import type { Square } from './model/square';

const MIN_SIZE_PX = 24;

/** These kinds can mark many squares. In Practice, 'next' is a legal move and 'best' a hint. */
export type RepeatedKind = 'stop' | 'next' | 'best' | 'attacked';

interface Props {
  /** A 'traveller' is the piece as it moves, and the 'cursor' is the keyboard's square. */
  readonly kind: 'start' | 'end' | 'traveller' | 'cursor' | 'illegal' | RepeatedKind;
  readonly square: Square;
  readonly view: Viewport;
  readonly children?: ReactNode;
}

/** Marks one square. It is an element over the canvas, so moving it needs no redraw. */
export function Marker({ kind, square, view, children }: Props): ReactElement | null {
  const centre = centreOf(view, square);
  if (!isInFrame(view, centre)) return null;
  const size =
    kind === 'cursor' ? Math.max(view.squarePx, 8) : Math.max(view.squarePx * 0.84, MIN_SIZE_PX);
  const translate = `${centre.x - size / 2}px ${centre.y - size / 2}px`;
  return (
    <div className={`piece ${kind}`} style={{ width: size, height: size, translate }}>
      {children}
    </div>
  );
}
