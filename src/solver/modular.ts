/** The residue in 0..modulus - 1; with no modulus, the value itself. */
export function reduce(value: bigint, modulus: bigint | undefined): bigint {
  if (modulus === undefined) return value;
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}
