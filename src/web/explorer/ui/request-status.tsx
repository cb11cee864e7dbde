import { type ReactElement, useEffect, useState } from 'react';
import { codeOf } from '../api/error';
import type { RequestState } from '../api/request-state';
import { Button } from './button';

/** Longer than the server takes over a question, unless its timeout was raised. */
const SLOW_MS = 12_000;

/** The server's verdict on the question or the key, which asking again would not change. */
const REFUSALS: readonly (string | undefined)[] = [
  'BAD_USER_INPUT',
  'LIMIT_EXCEEDED',
  'UNAUTHENTICATED',
  'FORBIDDEN',
];

interface Props {
  readonly request: RequestState;
  /** Such as "Loading the records". */
  readonly activity: string;
}

/** Says that an area is waiting or why it failed, or offers to ask. It shows nothing once the request has succeeded. */
export function RequestStatus({ request, activity }: Props): ReactElement | null {
  if (request.loading) return <Waiting request={request} activity={activity} />;
  if (request.isUnasked) {
    return (
      <Button once focusParentOnClick className="primary solve" onClick={request.retry}>
        Solve
      </Button>
    );
  }
  if (!request.error) return null;
  return (
    <p role="alert" className="notice bad">
      {request.error.message}
      {!REFUSALS.includes(codeOf(request.error)) && (
        <Button once focusParentOnClick onClick={request.retry}>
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
        <Button once focusParentOnClick onClick={retry}>
          Try again
        </Button>
      )}
    </p>
  );
}
