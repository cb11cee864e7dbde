/** A count of more digits than this would not fit the headline. */
export const MOST_DIGITS_SHOWN = 12;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Such as "5.40 × 10⁴¹⁷", from a decimal string that may be far too long for a number. */
export function scientific(digits: string): string {
  const leading = digits.slice(0, 15);
  const [mantissa = '', power] = Number(leading).toExponential(2).split('e');
  const exponent = String(Number(power) + digits.length - leading.length);
  return `${mantissa} × 10${exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}
