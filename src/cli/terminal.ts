export function warn(message: string): void {
  process.stderr.write(`knightql: ${message}\n`);
}
