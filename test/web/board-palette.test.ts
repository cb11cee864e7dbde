import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as palette from '../../src/web/explorer/board/canvas/palette.js';
import { contrast } from '../support/contrast.js';

const { LIGHT, DARK, SHADED_SQUARES, TRAP } = palette;
const lit = Array.from({ length: 101 }, (_, distance) => palette.distanceColour(distance, 100));
const plain = [...LIGHT.squares, ...DARK.squares];
const [lightCard, darkCard] = [
  ...readFileSync('src/web/explorer/styles/base.css', 'utf8').matchAll(
    /--card-hsl: (\d+), (\d+)%, (\d+)%/g,
  ),
].map(([, hue, saturation, lightness]) =>
  rgbOf(Number(hue), Number(saturation) / 100, Number(lightness) / 100),
);

function rgbOf(hue: number, saturation: number, lightness: number): string {
  const swing = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4]
    .map((channel) => (channel + hue / 30) % 12)
    .map((turn) =>
      Math.round(255 * (lightness - swing * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)))),
    )
    .join();
}

it.each<[string, number, readonly string[], readonly string[]]>([
  ['a trap and any square', 3, [TRAP], [...plain, ...SHADED_SQUARES, ...lit]],
  ['a trap and its cross', 3, [TRAP], [palette.TRAP_MARK]],
  ['reached squares and the rest', 3, lit, SHADED_SQUARES],
  ['the frame and the light card', 3, [LIGHT.frameEdge, LIGHT.frame], [lightCard!]],
  ['the frame and the dark card', 3, [DARK.frameEdge], [darkCard!]],
  ['the light frame and its squares', 3, [LIGHT.frame], LIGHT.squares],
  ['the dark frame and its squares', 3, [DARK.frame], DARK.squares],
  ['the frame and its labels', 4.5, [LIGHT.frame, DARK.frame], [palette.AXIS_TEXT]],
  ['a distance and its square', 4.5, [palette.DISTANCE_TEXT], lit],
  ["a move's number and its badge", 4.5, [palette.PATH_HALO], [palette.PATH_COLOUR]],
])('%s have a contrast of %d to 1', (_, least, colours, others) => {
  const ratios = colours.flatMap((colour) => others.map((other) => contrast(colour, other)));
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(least);
});
