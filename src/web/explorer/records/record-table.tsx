import type { MouseEvent, ReactElement } from 'react';
import { formatDuration, formatDateTime, sentenceCase } from '../ui/format';
import type { RowFragment } from './generated';
import { useHistoryState } from './history-state';
import type { Row } from './read-page';
import { RecordLink } from './record-link';
import { comparisonOf } from './replay-comparison';

/** A row is worded so that Search matches it, since users search for the words that they see. */
export function RecordTable({ rows }: { rows: readonly Row[] }): ReactElement {
  const [{ record: openRecord }, update] = useHistoryState();
  return (
    <table className="records">
      <thead>
        <tr>
          <th className="number" style={{ width: `${String(rows[0]?.sequence).length + 3}ch` }}>
            #
          </th>
          <th>Question</th>
          <th className="outcome">Answer</th>
          <th className="caller">Caller</th>
          <th className="number took">Took</th>
          <th className="when">When</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ sequence, record }) => {
          const target = record?.id ?? sequence;
          const onClick = (event: MouseEvent): void => {
            if (!(event.target instanceof HTMLAnchorElement)) update({ record: target });
          };
          return (
            <tr
              key={sequence}
              aria-current={openRecord === target || openRecord === sequence}
              onClick={onClick}
            >
              <td className="number">{sequence}</td>
              <td>
                <RecordLink record={target}>{record?.inputSummary ?? 'Cannot be read'}</RecordLink>
                <small>{record && sentenceCase(record.kind)}</small>
              </td>
              <td className="outcome">
                {answerOf(record)}
                <small>{record && replayNoteOf(record)}</small>
              </td>
              <td className="caller">
                <span>{record?.request.caller}</span> <small>{record?.request.clientName}</small>
              </td>
              <td className="number took">{record && formatDuration(record.durationMs)}</td>
              <td className="when">
                {record && (
                  <time dateTime={record.createdAt}>{formatDateTime(record.createdAt)}</time>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A record with neither a result nor an error is damaged. */
function answerOf(record: RowFragment | undefined): ReactElement | string {
  if (record?.result) return record.result.summary;
  if (record?.error) return <span className="tag bad">{sentenceCase(record.error.code)}</span>;
  return <span className="tag damaged">Damaged</span>;
}

/** Labels a replay, as in "Identical replay", or as just "Replay" if nothing can be compared. */
function replayNoteOf(record: RowFragment): string | undefined {
  const comparison = comparisonOf(record);
  if (comparison === record.replayOutcome) return `${sentenceCase(comparison)} replay`;
  return comparison && 'Replay';
}
