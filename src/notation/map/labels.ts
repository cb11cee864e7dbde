// This file reads the labels that pandas, spreadsheets and chess diagrams put on rows and columns.
import { NotationError } from '../error.js';
import { makeFileName } from '../square.js';
import { quote } from '../text.js';
import type { Lines, Rows, Size } from './lines.js';
import { partsOf } from './separators.js';
import type { Symbols } from './symbols.js';
import { isTitle, mayBeRow } from './titles.js';

const FIRST = /^[01a]$/i;
/** This matches a row's number, with what separates it from the cells. */
const ROW_LABEL = /^ *"?\d{1,4}"?(?: *[|;,\t]| +)/;
const BLANK_CORNER = /^ *(?:"")?[|;,\t]/;

/** Returns the rows inside a blank corner and its labels, or undefined if there are no labels. */
export function insideLabels(lines: Lines, symbols: Symbols, board?: Size): Rows | undefined {
  // A table's rule and a sheet's blank rows are passed over.
  const written = [...lines.texts.entries()].filter(([, line]) => /[^\s|;,:-]/.test(line));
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
  if (!isCount(rows) || !(isCount(columns) || isTitle(heading, symbols))) return undefined;
  const mayBeCells = [...columns, ...rows].every((label) => symbols.codeOf(label));
  const areUsual = [columns, rows].every((edge) => FIRST.test(edge[0] ?? '') && countsUp(edge));
  if (!areUsual || (mayBeCells && board === undefined)) throw labelled([...columns, ...rows]);

  // Spaces past those that every label has after it may be the first squares of a drawing.
  const shortest = Math.min(...prefixes.map(({ length }) => length));
  const margin = Math.max(shortest, ...prefixes.map((prefix) => prefix.trimEnd().length + 1));
  const texts = body.map(([, line], row) => line.slice(prefixes[row]?.slice(0, margin).length));
  const header = { source: 'its labels', sizes: [{ rows: rows.length, cols: columns.length }] };
  return { lines: { texts, placeOf: (row) => lines.placeOf(body[row]?.[0] ?? 0) }, header };
}

/** Refuses a top, bottom or left edge that counts, before its labels are taken for symbols. */
export function checkEdges({ texts }: Lines, symbols: Symbols): void {
  const rows = texts.filter((line) => /\w/.test(line));
  const [top = [], next = [], bottom = []] = [0, 1, -1].map((row) => labelsIn(rows.at(row) ?? ''));
  // A keypad counts on from one row to the next.
  if (next.length > 0 && (countsUp([...top, ...next]) || countsUp([...next, ...top]))) return;
  const left = rows.map((line) => /^[\s|"]*(\w+)/.exec(line)?.[1] ?? '?');
  const mayBeLabels = (edge: string[]): boolean =>
    (edge === top && top[0] === '0') || !edge.every((label) => symbols.isKnown(label));
  const edges = [top, bottom, left, left.slice(1)];
  const labels = edges.find((edge) => edge.length > 2 && isCount(edge) && mayBeLabels(edge));
  if (labels !== undefined) throw labelled(labels);
}

function labelled(labels: readonly string[]): NotationError {
  return new NotationError(
    `seems to have labels along an edge: ${quote(labels.join(' '))}. Remove them, and put row 0, ` +
      'which is rank 1, first. If they are squares, name them in legend and give its size as board.',
  );
}

/** R heads its columns V1, V2, V3. */
function labelsIn(line: string): string[] {
  const parts = partsOf(line).map((part) => part.replace(/^V(?=\d+$)/, ''));
  return parts.length === 1 ? Array.from(parts.join()) : parts;
}

function isCount(labels: readonly string[]): boolean {
  return countsUp(labels) || countsUp(labels.toReversed());
}

function countsUp(labels: readonly string[]): boolean {
  const isNext = (label: string, index: number): boolean =>
    (label.length < 9 && Number(label) === Number(labels[0]) + index) ||
    label.toLowerCase() === makeFileName(index);
  return labels.every(isNext);
}
