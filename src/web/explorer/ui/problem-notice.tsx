import type { ErrorLike } from '@apollo/client';
import type { ReactElement } from 'react';
import { problemOf } from '../api/problem';

export function ProblemNotice({ error }: { error: ErrorLike | undefined }): ReactElement | null {
  if (error === undefined) return null;
  const { code, message } = problemOf(error);
  return (
    <p role="alert" className="notice bad">
      {code && <code>{code}</code>}
      {message}
    </p>
  );
}
