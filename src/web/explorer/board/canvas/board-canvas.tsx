import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { ChessPiece } from '../../../../notation/fen.js';
import { useMedia } from '../../ui/use-media';
import type { Board } from '../model/board';
import type { Traps } from '../model/traps';
import { drawFrame } from './draw-frame';
import { drawDistances, drawGrid, drawPath, drawTraps } from './draw-marks';
import { DARK, LIGHT } from './palette';
import type { DistanceOverlay, PathSlice } from './overlays';
import { groundPixels, squareBitmap } from './square-bitmap';
import { centreOf, type Viewport, visibleRegion } from './viewport';

/** Smaller squares are all drawn in one colour, since a chequer pattern would cause moiré. */
const MIN_CHEQUERED_SQUARE_PX = 5;
const STALE_ALPHA = 0.3;

interface Props {
  readonly board: Board;
  readonly traps: Traps;
  readonly pieces?: readonly ChessPiece[];
  readonly view: Viewport;
  readonly overlay?: DistanceOverlay;
  readonly path?: PathSlice;
  readonly isMapStale?: boolean;
  readonly isPathStale?: boolean;
}

export function BoardCanvas({
  board,
  traps,
  pieces,
  view,
  overlay,
  path,
  isMapStale,
  isPathStale,
}: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = useMedia('(prefers-color-scheme: dark)') ? DARK : LIGHT;
  const region = useMemo(() => visibleRegion(board, view), [board, view]);
  const isChequered = view.squarePx >= MIN_CHEQUERED_SQUARE_PX;
  // The squares' colours are memoised apart from the traps, so painting does not recompute them.
  const ground = useMemo(
    () => groundPixels(region, overlay, palette, isChequered),
    [region, overlay, palette, isChequered],
  );
  const bitmap = useMemo(() => squareBitmap(region, ground, traps), [region, ground, traps]);

  useLayoutEffect(() => {
    const context = canvas.current && blankContext(canvas.current);
    if (!context) return;
    drawFrame(context, board, view, region, palette);

    context.beginPath();
    context.rect(view.left, view.top, view.width, view.height);
    context.clip();
    const { x, y } = centreOf(view, { row: region.row + region.rows - 0.5, col: region.col - 0.5 });
    context.imageSmoothingEnabled = view.squarePx < 1;
    context.drawImage(bitmap, x, y, region.cols * view.squarePx, region.rows * view.squarePx);

    context.textAlign = 'center';
    context.textBaseline = 'middle';
    if (overlay) drawGrid(context, view, region);
    drawTraps(context, view, region, traps, pieces);
    context.globalAlpha = isMapStale ? STALE_ALPHA : 1;
    if (overlay) drawDistances(context, view, region, overlay);
    context.globalAlpha = isPathStale ? STALE_ALPHA : 1;
    if (path) drawPath(context, view, path);
  }, [board, view, region, bitmap, traps, pieces, overlay, path, isMapStale, isPathStale, palette]);

  return <canvas ref={canvas} />;
}

/** Returns a cleared context that draws in CSS pixels. Setting a canvas's size resets it. */
function blankContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext('2d');
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
