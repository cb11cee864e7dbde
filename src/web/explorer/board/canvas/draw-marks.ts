import type { ChessPiece } from '../../../../notation/fen.js';
import { clamp } from '../model/board';
import { distanceAt } from '../model/distances';
import { block, isSameSquare } from '../model/square';
import { isTrap, type Traps } from '../model/traps';
import { DISTANCE_TEXT, PATH_COLOUR, PATH_HALO, SHADED_SQUARES, TRAP_MARK } from './palette';
import type { DistanceOverlay, PathSlice } from './overlays';
import { centreOf, isInFrame, type Point, type Region, type Viewport } from './viewport';

const MIN_LABELLED_SQUARE_PX = 18;
/** If squares are too small for a numbered badge on every move, badges are about this far apart. */
const BADGE_SPACING_PX = 70;

/** Maps FEN letters to glyphs. They are drawn in white, so White's pieces use the solid ones. */
const GLYPHS: Partial<Record<string, string>> = {
  K: '♚',
  Q: '♛',
  R: '♜',
  B: '♝',
  N: '♞',
  P: '♟\ufe0e',
  k: '♔',
  q: '♕',
  r: '♖',
  b: '♗',
  n: '♘',
  p: '♙',
};

/** Grid lines separate neighbouring squares of the same colour. */
export function drawGrid(context: CanvasRenderingContext2D, view: Viewport, region: Region): void {
  if (view.squarePx < MIN_LABELLED_SQUARE_PX) return;
  const { x, y } = centreOf(view, { row: region.row - 0.5, col: region.col - 0.5 });
  const [width, height] = [region.cols * view.squarePx, region.rows * view.squarePx];
  context.fillStyle = SHADED_SQUARES[1];
  for (let row = 1; row < region.rows; row++)
    context.fillRect(x, y - row * view.squarePx, width, 1);
  for (let col = 1; col < region.cols; col++)
    context.fillRect(x + col * view.squarePx, y, 1, -height);
}

export function drawTraps(
  context: CanvasRenderingContext2D,
  view: Viewport,
  region: Region,
  traps: Traps,
  pieces: readonly ChessPiece[] = [],
): void {
  if (view.squarePx < MIN_LABELLED_SQUARE_PX) return;
  const arm = view.squarePx * 0.13;
  context.font = `${view.squarePx * 0.75}px sans-serif`;
  context.fillStyle = PATH_HALO;
  context.lineCap = 'round';
  context.beginPath();
  for (const at of block(region.row, region.col, region.rows, region.cols)) {
    if (!isTrap(traps, at)) continue;
    const { x, y } = centreOf(view, at);
    const glyph = GLYPHS[pieces.find(({ square }) => isSameSquare(square, at))?.letter ?? ''];
    if (glyph) context.fillText(glyph, x, y + view.squarePx * 0.04);
    for (const slope of glyph ? [] : [arm, -arm]) {
      context.moveTo(x - arm, y - slope);
      context.lineTo(x + arm, y + slope);
    }
  }
  stroke(context, TRAP_MARK, Math.max(view.squarePx * 0.05, 1.5));
}

export function drawDistances(
  context: CanvasRenderingContext2D,
  view: Viewport,
  region: Region,
  overlay: DistanceOverlay,
): void {
  if (view.squarePx < MIN_LABELLED_SQUARE_PX) return;
  context.font = `600 ${clamp(view.squarePx * 0.36, 10, 24)}px system-ui, sans-serif`;
  context.fillStyle = DISTANCE_TEXT;
  for (const square of block(region.row, region.col, region.rows, region.cols)) {
    const distance = distanceAt(overlay.distances, square);
    const { x, y } = centreOf(view, square);
    if (distance >= 0 && distance <= overlay.upTo) context.fillText(String(distance), x, y + 1);
  }
}

export function drawPath(
  context: CanvasRenderingContext2D,
  view: Viewport,
  { offset, squares }: PathSlice,
): void {
  const points = squares.map((square) => centreOf(view, square));
  const width = clamp(view.squarePx * 0.09, 2.5, 5);
  context.lineJoin = 'round';
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  stroke(context, PATH_HALO, width + 2.5);
  stroke(context, PATH_COLOUR, width);

  const movesPerBadge =
    view.squarePx >= MIN_LABELLED_SQUARE_PX / 2
      ? 1
      : 5 * Math.ceil(BADGE_SPACING_PX / (10 * view.squarePx));
  const radius = clamp(view.squarePx * 0.36, 9, 20);
  points.forEach((point, index) => {
    const move = offset + index;
    if (
      move > 0 &&
      move % movesPerBadge === 0 &&
      // When badges are sparse, none goes close to the last square.
      (movesPerBadge === 1 || index + movesPerBadge / 2 < points.length - 1) &&
      isInFrame(view, point)
    )
      drawBadge(context, point, radius, badgeLabel(move));
  });
}

/** Shortens a long move number to its last two digits, so that it hides no nearby squares. */
function badgeLabel(move: number): string {
  return move < 10_000 ? String(move) : `…${String(move).slice(-2)}`;
}

function drawBadge(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  label: string,
): void {
  context.font = `600 ${Math.max(radius * 0.9, 10)}px system-ui, sans-serif`;
  const half = Math.max(radius, context.measureText(label).width / 2 + 3);
  context.beginPath();
  context.roundRect(x - half, y - radius, 2 * half, 2 * radius, radius);
  stroke(context, PATH_HALO, 3);
  context.fillStyle = PATH_COLOUR;
  context.fill();
  context.fillStyle = PATH_HALO;
  context.fillText(label, x, y + 1);
}

function stroke(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
