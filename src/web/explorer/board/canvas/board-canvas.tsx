import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { ChessPiece } from '../../../../notation/fen.js';
import { useMedia } from '../../ui/use-media';
import type { Board } from '../model/board';
import type { Traps } from '../model/traps';
import { drawFrame } from './draw-frame';
import { drawDistances, drawGrid, drawPath, drawTraps } from './draw-marks';
import { DARK, LIGHT } from './palette';
import type { Heat, Stretch } from './picture';
import { visibleRegion } from './region';
import { groundPixels, squareBitmap } from './square-bitmap';
import { centreOf, type Viewport } from './viewport';

/** Any finer, and a chequer turns into moiré. */
const SMALLEST_CHEQUER = 5;
const STALE_ALPHA = 0.3;

interface Props {
  readonly board: Board;
  readonly traps: Traps;
  /** The traps that are the pieces of a position. */
  readonly chessmen?: readonly ChessPiece[];
  readonly view: Viewport;
  readonly heat?: Heat;
  readonly path?: Stretch;
  readonly isHeatStale?: boolean;
  readonly isPathStale?: boolean;
}

export function BoardCanvas({
  board,
  traps,
  chessmen,
  view,
  heat,
  path,
  isHeatStale,
  isPathStale,
}: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = useMedia('(prefers-color-scheme: dark)') ? DARK : LIGHT;
  const region = useMemo(() => visibleRegion(board, view), [board, view]);
  const isChequered = view.cell >= SMALLEST_CHEQUER;
  // In two steps, so that painting traps does not colour every square again.
  const ground = useMemo(
    () => groundPixels(region, heat, palette, isChequered),
    [region, heat, palette, isChequered],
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
    context.imageSmoothingEnabled = view.cell < 1;
    context.drawImage(bitmap, x, y, region.cols * view.cell, region.rows * view.cell);

    context.textAlign = 'center';
    context.textBaseline = 'middle';
    if (heat) drawGrid(context, view, region);
    drawTraps(context, view, region, traps, chessmen);
    context.globalAlpha = isHeatStale ? STALE_ALPHA : 1;
    if (heat) drawDistances(context, view, region, heat);
    context.globalAlpha = isPathStale ? STALE_ALPHA : 1;
    if (path) drawPath(context, view, path);
  }, [board, view, region, bitmap, traps, chessmen, heat, path, isHeatStale, isPathStale, palette]);

  return <canvas ref={canvas} />;
}

/** Setting the size clears the canvas and its state. */
function blankContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext('2d');
  context?.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
