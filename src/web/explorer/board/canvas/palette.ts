import { interpolateYlGnBu } from 'd3-scale-chromatic';

export interface Palette {
  readonly lightSquare: string;
  readonly darkSquare: string;
  readonly trap: string;
  readonly axis: string;
}

export const LIGHT: Palette = {
  lightSquare: 'rgb(241, 244, 248)',
  darkSquare: 'rgb(214, 222, 233)',
  trap: 'rgb(38, 48, 66)',
  axis: '#5a677b',
};
export const DARK: Palette = {
  lightSquare: 'rgb(72, 85, 107)',
  darkSquare: 'rgb(58, 69, 89)',
  trap: 'rgb(8, 11, 17)',
  axis: '#9aa8bd',
};

export const PATH_COLOUR = '#c2410c';
export const PATH_HALO = '#ffffff';
export const HEAT_TEXT = '#0b1c33';

/** The ramp stops short of its darkest blues, which would pass for traps. */
export function heatColour(distance: number, farthest: number): string {
  return interpolateYlGnBu(0.04 + (0.62 * distance) / Math.max(farthest, 1));
}
