import type { MouseEvent, ReactElement } from 'react';
import { duration, moment, sentenceCase } from '../ui/format';
import type { RowFragment } from './generated';
import type { Row } from './read-page';
import { RecordLink } from './record-link';
import { useHistoryState } from './use-history-state';

interface Props {
  readonly rows: readonly Row[];
  /** Rows below this number were pruned after they were listed. They stay, so that nothing moves. */
  readonly oldestKept: number;
}

export function RecordTable({ rows, oldestKept }: Props): ReactElement {
  const [{ record: open }, update] = useHistoryState();
  return (
    <table className="records">
      <thead>
        <tr>
          <th className="number" style={{ width: `${String(rows[0]?.sequence).length + 3}ch` }}>
            #
          </th>
          <th>Question</th>
          <th>Answer</th>
          <th className="number wide-only took">Took</th>
          <th className="wide-only when">When</th>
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
              aria-current={open === target || open === sequence}
              onClick={onClick}
            >
              <td className="number">{sequence}</td>
              <td>
                <RecordLink record={target}>{record?.inputSummary ?? 'Cannot be read'}</RecordLink>
                <small>
                  {record && sentenceCase(record.kind)}
                  {record?.replayOutcome && ` · replay, ${record.replayOutcome.toLowerCase()}`}
                </small>
              </td>
              <td>
                {sequence < oldestKept ? <span className="tag">Pruned</span> : answerOf(record)}
              </td>
              <td className="number wide-only">{record && duration(record.durationMs)}</td>
              <td className="wide-only">
                {record && <time dateTime={record.createdAt}>{moment(record.createdAt)}</time>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A sound record has either a result or an error. */
function answerOf(record: RowFragment | undefined): ReactElement | string {
  if (record?.result) return record.result.summary;
  return <span className="tag bad">{sentenceCase(record?.error?.code ?? 'Damaged')}</span>;
}
