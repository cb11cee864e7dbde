import type { ErrorLike } from '@apollo/client';
import type { ReactElement } from 'react';
import { problemOf } from '../api/problem';

/** Undefined stands for a server that could not be reached. */
const PASSING = [undefined, 'STORAGE_UNAVAILABLE', 'OVERLOADED', 'TIMEOUT'];

interface Props {
  readonly error: ErrorLike | undefined;
  /** Offered if the problem may pass. Its failure comes back as `error`. */
  readonly retry?: () => Promise<unknown>;
}

export function ProblemNotice({ error, retry }: Props): ReactElement | null {
  if (error === undefined) return null;
  const { code, message } = problemOf(error);
  return (
    <p role="alert" className="notice bad">
      {code && <code>{code}</code>}
      {message}
      {retry && PASSING.includes(code) && (
        <button onClick={() => void retry().catch(() => undefined)}>Try again</button>
      )}
    </p>
  );
}
