import { makeFileName } from '../../../../notation/square.js';
import { type Board, isShownInPart } from '../model/board';
import { AXIS_TEXT, type Palette } from './palette';
import { BORDER_PX, centreOf, type Region, type Viewport } from './viewport';

const LABEL_GAP_PX = 7;
const ROW_LABEL_SPACING_PX = 20;

/** Draws the border with files and ranks, or on a large board with columns and rows from 0. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  board: Board,
  view: Viewport,
  region: Region,
  palette: Palette,
): void {
  const isNamed = !isShownInPart(board);
  const colLabel = (col: number): string => (isNamed ? makeFileName(col) : String(col));
  const corner = centreOf(view, region);
  const left = Math.max(corner.x - view.squarePx / 2, view.left);
  const bottom = Math.min(corner.y + view.squarePx / 2, view.top + view.height);
  const right = Math.min(corner.x + (region.cols - 0.5) * view.squarePx, view.left + view.width);
  const top = Math.max(corner.y - (region.rows - 0.5) * view.squarePx, view.top);

  // The border is inset by a pixel, to leave room for its outline.
  const [west, north] = [left - view.left + 1, top - BORDER_PX + 1];
  context.roundRect(west, north, right + BORDER_PX - 1 - west, bottom + BORDER_PX - 1 - north, 10);
  context.fillStyle = palette.frame;
  context.fill();
  context.strokeStyle = palette.frameEdge;
  context.lineWidth = 1.5;
  context.stroke();

  context.fillStyle = AXIS_TEXT;
  context.font = '600 11px system-ui, sans-serif';

  context.textAlign = 'right';
  context.textBaseline = 'middle';
  const firstRank = isNamed ? 1 : 0;
  const rowsPerLabel = ROW_LABEL_SPACING_PX / view.squarePx;
  for (const rank of ticks(region.row + firstRank, region.rows, rowsPerLabel)) {
    const { y } = centreOf(view, { row: rank - firstRank, col: 0 });
    if (y >= top && y <= bottom) context.fillText(String(rank), left - LABEL_GAP_PX, y);
  }

  context.textAlign = 'center';
  context.textBaseline = 'top';
  const widest = Math.max(
    ...[region.col, region.col + region.cols].map(
      (col) => context.measureText(colLabel(col)).width,
    ),
  );
  for (const col of ticks(region.col, region.cols, (widest + 2 * LABEL_GAP_PX) / view.squarePx)) {
    const { x } = centreOf(view, { row: 0, col });
    if (x >= left && x + widest / 2 <= right + LABEL_GAP_PX)
      context.fillText(colLabel(col), x, bottom + LABEL_GAP_PX);
  }
}

/**
 * Picks which of `count` numbers from `first` get a label. They are the multiples of a round step
 * (1, 2 or 5 times a power of ten) that is at least `spacing`.
 */
function ticks(first: number, count: number, spacing: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(spacing, 1)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= spacing) ?? 10);
  const found: number[] = [];
  for (let tick = Math.ceil(first / step) * step; tick < first + count; tick += step)
    found.push(tick);
  return found;
}
