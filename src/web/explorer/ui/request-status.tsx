import { type MouseEvent, type ReactElement, useEffect, useState } from 'react';
import { problemOf } from '../api/problem';
import type { Request } from '../api/request';

/** Longer than the server takes over a question, unless its timeout was raised. */
const SLOW_MS = 12_000;

/** The server's verdict on the question itself, which asking again would only record again. */
const REFUSALS: readonly (string | undefined)[] = ['BAD_USER_INPUT', 'LIMIT_EXCEEDED'];

interface Props {
  readonly request: Request;
  /** Such as "Loading the records". */
  readonly activity: string;
}

/** That an area is waiting, or why it failed. It shows nothing once the request has succeeded. */
export function RequestStatus({ request, activity }: Props): ReactElement | null {
  if (request.loading) return <Waiting request={request} activity={activity} />;
  if (request.error === undefined) return null;
  const { code, message } = problemOf(request.error);
  return (
    <p role="alert" className="notice bad">
      {code && <code>{code}</code>}
      {message}
      {!REFUSALS.includes(code) && <TryAgain retry={request.retry} />}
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
      {isSlow && <TryAgain retry={retry} />}
    </p>
  );
}

/** The button goes as soon as it is pressed, so it hands the focus to the area around it. */
function TryAgain({ retry }: Pick<Request, 'retry'>): ReactElement {
  const onClick = ({ currentTarget }: MouseEvent): void => {
    const area = currentTarget.closest('section');
    area?.setAttribute('tabindex', '-1');
    area?.focus({ preventScroll: true });
    retry();
  };
  return <button onClick={onClick}>Try again</button>;
}
