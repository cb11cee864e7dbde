import type { ReactElement } from 'react';
import type { RowFragment } from './generated';
import { changeView } from '../shell/route';
import { duration, moment, sentenceCase } from '../ui/format';

interface Props {
  readonly rows: readonly RowFragment[];
  readonly openId: string | undefined;
  readonly linkToRecord: (id: string) => string;
}

export function RecordTable({ rows, openId, linkToRecord }: Props): ReactElement {
  return (
    <table className="records">
      <thead>
        <tr>
          <th className="number">#</th>
          <th>Question</th>
          <th>Answer</th>
          <th className="number wide-only">Took</th>
          <th className="wide-only">When</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.id}
            aria-current={row.id === openId}
            onClick={() => changeView(linkToRecord(row.id))}
          >
            <td className="number">{row.sequence}</td>
            <td>
              <a href={linkToRecord(row.id)} onClick={(event) => event.stopPropagation()}>
                {row.inputSummary}
              </a>
              <small>
                {sentenceCase(row.kind)}
                {row.replayOutcome && ` · replay, ${row.replayOutcome.toLowerCase()}`}
              </small>
            </td>
            <td>
              {row.error ? (
                <span className="tag bad">{sentenceCase(row.error.code)}</span>
              ) : (
                row.result?.summary
              )}
            </td>
            <td className="number wide-only">{duration(row.durationMs)}</td>
            <td className="wide-only">
              <time dateTime={row.createdAt}>{moment(row.createdAt)}</time>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
