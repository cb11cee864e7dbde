export interface Palette {
  /** The light square's colour comes first. */
  readonly squares: readonly [string, string];
  readonly frame: string;
  readonly frameEdge: string;
}

export const LIGHT: Palette = {
  squares: ['rgb(234, 240, 248)', 'rgb(156, 178, 208)'],
  frame: 'rgb(36, 64, 94)',
  frameEdge: 'rgb(22, 42, 64)',
};
export const DARK: Palette = {
  squares: ['rgb(148, 165, 192)', 'rgb(98, 116, 148)'],
  frame: 'rgb(27, 40, 60)',
  frameEdge: 'rgb(112, 130, 160)',
};

// When distances are shown, reached squares get a bright colour from NEAR to FAR, and the rest get
// SHADED_SQUARES. Those greys must keep a contrast of 3:1 with both TRAP and the bright colours.
export const TRAP = 'rgb(6, 9, 15)';
export const SHADED_SQUARES: Palette['squares'] = ['rgb(91, 103, 124)', 'rgb(83, 95, 116)'];
const NEAR = [255, 232, 110];
const MIDDLE = [140, 232, 165];
const FAR = [128, 200, 255];

export const AXIS_TEXT = 'rgb(226, 234, 245)';
export const TRAP_MARK = 'rgb(248, 113, 113)';
export const PATH_COLOUR = 'rgb(194, 65, 12)';
export const PATH_HALO = 'rgb(255, 255, 255)';
export const DISTANCE_TEXT = 'rgb(11, 28, 51)';

export function distanceColour(distance: number, farthest: number): string {
  const along = 2 * Math.min(distance / Math.max(farthest, 1), 1);
  const [from, to, share] = along < 1 ? [NEAR, MIDDLE, along] : [MIDDLE, FAR, along - 1];
  const mixed = from.map((channel, at) => Math.round(channel + ((to[at] ?? 0) - channel) * share));
  return `rgb(${mixed.join(', ')})`;
}
