import type { ReactElement, ReactNode } from 'react';
import { centreOf, isInFrame, type Viewport } from './canvas/viewport';
import type { Square } from './model/square';

const SMALLEST = 24;

export type RepeatedKind = 'stop' | 'next' | 'best' | 'attacked';

interface Props {
  readonly kind: 'start' | 'end' | 'traveller' | 'cursor' | 'illegal' | RepeatedKind;
  readonly square: Square;
  readonly view: Viewport;
  readonly children?: ReactNode;
}

/** Markers lie over the canvas, so that moving one redraws nothing. */
export function Marker({ kind, square, view, children }: Props): ReactElement | null {
  const centre = centreOf(view, square);
  if (!isInFrame(view, centre)) return null;
  const size = kind === 'cursor' ? Math.max(view.cell, 8) : Math.max(view.cell * 0.84, SMALLEST);
  const translate = `${centre.x - size / 2}px ${centre.y - size / 2}px`;
  return (
    <div className={`piece ${kind}`} style={{ width: size, height: size, translate }}>
      {children}
    </div>
  );
}
