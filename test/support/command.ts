import { Readable, Writable } from 'node:stream';
import { vi } from 'vitest';
import { run } from '../../src/cli/run.js';
import { temporaryFolder } from './database.js';

interface Surroundings {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
  /** This says whether standard input and standard error are a terminal. */
  isTTY?: boolean;
}

let isRunning = false;

/**
 * Runs a command in this process, which is far quicker than starting one. It borrows the process's
 * streams, folder and variables, so two commands cannot run at once. For that, and for signals,
 * pipes and permissions, see program.ts.
 */
export async function runCommand(
  args: string[],
  { env = {}, input = '', isTTY, cwd = temporaryFolder() }: Surroundings = {},
) {
  if (isRunning) throw new Error('Another command is still running in this process.');
  isRunning = true;
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const streams = {
    stdin: Object.assign(Readable.from([Buffer.from(input)]), { isTTY }),
    stdout: writerTo(output.stdout),
    stderr: Object.assign(writerTo(output.stderr), { isTTY }),
  };
  const spies = [
    ...(['stdin', 'stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process, name, 'get').mockReturnValue(streams[name] as never),
    ),
    // A server that fails to start must not take over this process's signals.
    vi.spyOn(process, 'on').mockReturnThis(),
  ];
  for (const name of Object.keys(process.env))
    if (/^(KNIGHTQL_|PORT$)/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const home = process.cwd();
  try {
    process.chdir(cwd);
    const status = await run(args);
    return { status, stdout: textOf(output.stdout), stderr: textOf(output.stderr) };
  } finally {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    isRunning = false;
  }
}

const writerTo = (chunks: Buffer[]) =>
  new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });

const textOf = (chunks: Buffer[]) => Buffer.concat(chunks).toString();
