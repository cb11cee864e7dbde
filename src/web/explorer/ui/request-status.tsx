import { type ReactElement, useEffect, useState } from 'react';
import { codeOf } from '../api/error';
import type { RequestState } from '../api/request-state';
import { Button } from './button';

/** A retry is offered after this long, which is just over the server's default timeout. */
const SLOW_MS = 12_000;

const PERMANENT_ERROR_CODES: readonly (string | undefined)[] = [
  'BAD_USER_INPUT',
  'LIMIT_EXCEEDED',
  'UNAUTHENTICATED',
  'FORBIDDEN',
];

interface Props {
  readonly request: RequestState;
  readonly activity: string;
}

export function RequestStatus({ request, activity }: Props): ReactElement | null {
  if (request.loading) return <Waiting request={request} activity={activity} />;
  if (request.isUnasked) {
    return (
      <Button ignoreRepeats focusParentOnClick className="primary solve" onClick={request.retry}>
        Solve
      </Button>
    );
  }
  if (!request.error) return null;
  return (
    <p role="alert" className="notice bad">
      {request.error.message}
      {!PERMANENT_ERROR_CODES.includes(codeOf(request.error)) && (
        <Button ignoreRepeats focusParentOnClick onClick={request.retry}>
          Try again
        </Button>
      )}
    </p>
  );
}

function Waiting({ request, activity }: Props): ReactElement {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    if (isSlow) return undefined;
    const timer = setTimeout(() => setIsSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [isSlow]);

  const retry = (): void => {
    setIsSlow(false);
    request.retry();
  };
  return (
    <p className="waiting hint">
      {activity}…{isSlow && ' The server has not answered yet.'}
      {isSlow && (
        <Button ignoreRepeats focusParentOnClick onClick={retry}>
          Try again
        </Button>
      )}
    </p>
  );
}
