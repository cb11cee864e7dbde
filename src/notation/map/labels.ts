// This file handles the labels that pandas, spreadsheets and chess diagrams put on a map's edges:
//
//   ,A,B,C
//   1,0,0,1
//   2,1,0,0
import { NotationError } from '../error.js';
import { makeFileName } from '../square.js';
import { quote } from '../text.js';
import type { Lines, Rows, Size } from './lines.js';
import { partsOf } from './separators.js';
import type { Symbols } from './symbols.js';
import { isTitle, mayBeRow } from './titles.js';

const FIRST_LABEL = /^[01a]$/i;
/** This matches a row's number, with what separates it from the cells. */
const ROW_LABEL = /^ *"?\d{1,4}"?(?: *[|;,\t]| +)/;
const BLANK_CORNER = /^ *(?:"")?[|;,\t]/;

/** Removes labels that line both the top and left. Throws if they are unusual or may be cells. */
export function insideLabels(lines: Lines, symbols: Symbols, board?: Size): Rows | undefined {
  // Lines with no content, such as `|---|` or `,,`, are skipped.
  const written = [...lines.texts.entries()].filter(([, line]) => /[^\s|;,:-]/.test(line));
  // The columns' labels are above a numbered row, and leave the corner blank or are indented.
  const isHeading = ([, line]: [number, string], at: number): boolean => {
    const [, next = ''] = written[at + 1] ?? [];
    return (
      ROW_LABEL.test(next) && (BLANK_CORNER.test(line) || line.search(/\S/) > next.search(/\S/))
    );
  };
  const top = written.findIndex(isHeading);
  const [heading = '', body] = [written[top]?.[1], written.slice(top + 1)];
  if (top < 0 || written.slice(0, top).some(([, line]) => mayBeRow(line, symbols)))
    return undefined;

  const prefixes = body.map(([, line]) => ROW_LABEL.exec(line)?.[0] ?? '');
  const [columns, rows] = [labelsIn(heading), prefixes.map((prefix) => partsOf(prefix)[0] ?? '?')];
  if (columns.length < 2 || columns.length !== (board?.cols ?? columns.length)) return undefined;
  if (!countsUpOrDown(rows) || !(countsUpOrDown(columns) || isTitle(heading, symbols)))
    return undefined;
  const mayBeCells = [...columns, ...rows].every((label) => symbols.codeOf(label));
  const areUsual = [columns, rows].every(
    (edge) => FIRST_LABEL.test(edge[0] ?? '') && countsUp(edge),
  );
  if (!areUsual || (mayBeCells && board === undefined)) throw labelsError([...columns, ...rows]);

  // Only the spaces that every label has after it are removed. Any more may be blank squares.
  const shortest = Math.min(...prefixes.map(({ length }) => length));
  const margin = Math.max(shortest, ...prefixes.map((prefix) => prefix.trimEnd().length + 1));
  const texts = body.map(([, line], row) => line.slice(prefixes[row]?.slice(0, margin).length));
  const header = { source: 'its labels', sizes: [{ rows: rows.length, cols: columns.length }] };
  return { lines: { texts, placeOf: (row) => lines.placeOf(body[row]?.[0] ?? 0) }, header };
}

/** Refuses a top, bottom or left edge such as `0 1 2` or `c b a`, which is likely to be labels. */
export function checkNoEdgeLabels({ texts }: Lines, symbols: Symbols): void {
  const rows = texts.filter((line) => /\w/.test(line));
  const [top = [], next = [], bottom = []] = [0, 1, -1].map((row) => labelsIn(rows.at(row) ?? ''));
  // A keypad such as `123` over `456` counts on from row to row, which labels do not.
  if (next.length > 0 && (countsUp([...top, ...next]) || countsUp([...next, ...top]))) return;
  const left = rows.map((line) => /^[\s|"]*(\w+)/.exec(line)?.[1] ?? '?');
  const mayBeLabels = (edge: string[]): boolean =>
    (edge === top && top[0] === '0') || !edge.every((label) => symbols.isKnown(label));
  const edges = [top, bottom, left, left.slice(1)];
  const labels = edges.find((edge) => edge.length > 2 && countsUpOrDown(edge) && mayBeLabels(edge));
  if (labels !== undefined) throw labelsError(labels);
}

function labelsError(labels: readonly string[]): NotationError {
  return new NotationError(
    `seems to have labels along an edge: ${quote(labels.join(' '))}. Remove them, and put row 0, ` +
      'which is rank 1, first. If they are squares, name them in legend and give its size as board.',
  );
}

/** Splits `0,1,2` or `012` into labels. The language R writes V1, V2, V3, whose V is dropped. */
function labelsIn(line: string): string[] {
  const parts = partsOf(line).map((part) => part.replace(/^V(?=\d+$)/, ''));
  return parts.length === 1 ? Array.from(parts.join()) : parts;
}

function countsUpOrDown(labels: readonly string[]): boolean {
  return countsUp(labels) || countsUp(labels.toReversed());
}

function countsUp(labels: readonly string[]): boolean {
  const isNext = (label: string, index: number): boolean =>
    (label.length < 9 && Number(label) === Number(labels[0]) + index) ||
    label.toLowerCase() === makeFileName(index);
  return labels.every(isNext);
}
