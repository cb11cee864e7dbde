export function warn(message: string): void {
  // Secrets are masked, since an error may quote an argument with a password or a signing key.
  const safe = message
    .replace(/(:\/\/[^:/\s]*:)\S*@/g, '$1***@')
    .replace(/(password=)[^&\s'"]*/g, '$1***')
    .replace(/(PRIVATE\+KEY\+)[^\s+]+\+[^\s'"]+/g, '$1***');
  process.stderr.write(`knightql: ${safe.trim().replace(/\s*\n\s*/g, ' ')}\n`);
}
