import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

const STANDARD_ERROR = 2;

/** Logs go to standard error, which leaves standard output for what a person reads. */
export function createLogger(level: string): Logger {
  // The buffer keeps a slow reader of the log from stalling requests, and its size is capped.
  const stream = destination({
    dest: STANDARD_ERROR,
    sync: false,
    minLength: 8192,
    periodicFlush: 100,
    maxLength: 16 * 2 ** 20,
  });
  // Write errors are ignored, so a closed terminal or a full disk cannot stop the server. After
  // one, flushSync is disabled, or pino would hang in it at exit.
  stream.on('error', () => (stream.flushSync = () => undefined));
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    stream,
  );
}

/** Returns a function that takes progress from 0 to 1, and logs it at first and at each tenth. */
export function createProgressLogger(logger: Logger, message: string): (share: number) => void {
  let logged = -1;
  return (share) => {
    const tenths = Math.floor(10 * share);
    if (tenths > logged) logger.info({ percent: Math.floor(100 * share) }, message);
    logged = tenths;
  };
}
