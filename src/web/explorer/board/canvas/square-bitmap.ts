// The squares are drawn as a bitmap with one pixel each, which the canvas scales up. That is far
// quicker than drawing a rectangle for each square.
import type { Traps } from '../model/traps';
import { distanceColour, type Palette, SHADED_SQUARES, TRAP } from './palette';
import type { DistanceOverlay } from './overlays';
import type { Region } from './viewport';

/** Returns a pixel for each square, top row first: its distance's colour, or else light or dark. */
export function groundPixels(
  region: Region,
  overlay: DistanceOverlay | undefined,
  palette: Palette,
  isChequered: boolean,
): Uint32Array {
  const { rows, cols } = region;
  const pixels = new Uint32Array(rows * cols);
  const squares = overlay ? SHADED_SQUARES : palette.squares;
  const light = toPixel(squares[0]);
  const dark = isChequered ? toPixel(squares[1]) : light;
  const ramp = overlay === undefined ? [] : colourRamp(overlay);

  for (let y = 0; y < rows; y++) {
    const row = region.row + rows - 1 - y;
    const distances = overlay?.distances[row];
    for (let x = 0; x < cols; x++) {
      const col = region.col + x;
      const distance = distances?.[col] ?? -1;
      pixels[y * cols + x] =
        (distance < 0 ? undefined : ramp[distance]) ?? ((row + col) & 1 ? light : dark);
    }
  }
  return pixels;
}

export function squareBitmap(region: Region, ground: Uint32Array, traps: Traps): OffscreenCanvas {
  const { rows, cols } = region;
  const pixels = ground.slice();
  const trap = toPixel(TRAP);
  for (let y = 0; y < rows; y++) {
    for (const col of traps.get(region.row + rows - 1 - y) ?? []) {
      if (col >= region.col && col < region.col + cols) pixels[y * cols + col - region.col] = trap;
    }
  }
  const bitmap = new OffscreenCanvas(cols, rows);
  bitmap
    .getContext('2d')
    ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), cols), 0, 0);
  return bitmap;
}

function colourRamp({ upTo }: DistanceOverlay): number[] {
  return Array.from({ length: upTo + 1 }, (_, distance) => toPixel(distanceColour(distance, upTo)));
}

/** Packs "rgb(r, g, b)" into the four bytes of an opaque pixel. */
function toPixel(colour: string): number {
  const channels = (colour.match(/\d+/g) ?? []).map(Number);
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0] ?? 0;
}
