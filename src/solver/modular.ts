/** Returns the residue in 0..modulus - 1, or the value itself if there is no modulus. */
export function modulo(value: bigint, modulus: bigint | undefined): bigint {
  if (modulus === undefined) return value;
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}
