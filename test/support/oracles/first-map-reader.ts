/** The reader of solver version 1, which deleted the separators and counted what was left. */
export function readAsVersion1(text: string): string[] | undefined {
  const rows = text
    .replace(/[ \t,;\ufeff\u00a0]/g, '')
    .split(/[\r\n]+/)
    .filter((row) => row !== '');
  const isRefused =
    /^\s*[01]\.0+[ \t,;]+[01]\.0/.test(text) ||
    rows.some((row) => row.length !== rows[0]!.length || /[^.#0xX1]/.test(row));
  return isRefused ? undefined : rows.map((row) => row.replaceAll('0', '.').replace(/[xX1]/g, '#'));
}
