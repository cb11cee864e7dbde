import type { ErrorLike } from '@apollo/client';
import type { ReactElement, ReactNode } from 'react';
import { linkTo } from '../shell/route';
import { duration } from './format';
import { ProblemNotice } from './problem-notice';

export interface Request {
  readonly loading: boolean;
  readonly error?: ErrorLike;
  readonly refetch: () => Promise<unknown>;
}

interface Props {
  readonly request: Request;
  readonly result:
    { readonly computationId: string; readonly durationMs: number } | null | undefined;
  readonly headline: string | null | undefined;
  readonly children: ReactNode;
}

export function Answer({ request, result, headline, children }: Props): ReactElement {
  if (request.error) return <ProblemNotice error={request.error} retry={request.refetch} />;
  return (
    <div role="status" aria-busy={request.loading} className="answer">
      <strong>{headline ?? 'Solving…'}</strong>
      <p>{children}</p>
      {result && (
        <p className="hint">
          Solved in {duration(result.durationMs)} ·{' '}
          <a href={linkTo('history', { record: result.computationId })}>See the record</a>
        </p>
      )}
    </div>
  );
}
