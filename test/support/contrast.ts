/**
 * Returns WCAG's contrast ratio of two colours, each given as red, green and blue from 0 to 255.
 */
export function contrast(a: string, b: string): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

function luminance(colour: string): number {
  const [red, green, blue] = colour
    .match(/\d+/g)!
    .map((channel) => Number(channel) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}
