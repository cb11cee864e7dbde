import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFailed, onTestFinished } from 'vitest';
import { builtFile } from '../../src/package.js';
import { clientFor } from './client.js';
import { newDatabase, temporaryFolder } from './database.js';

interface Launch {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
  /** The program runs under this command, such as `setpriv`, which takes it as arguments. */
  under?: string[];
}

/** A failure's report shows this much of stderr, which fits the stack of a native crash. */
const REPORTED_CHARACTERS = 4000;

/**
 * Starts the built program as a child process, and kills it when the test ends. A failed test's
 * report says how the program ended, since a client of one that died sees only a closed socket.
 */
export function launch(
  args: string[],
  { env, input, under = [], cwd = temporaryFolder() }: Launch = {},
) {
  const [command, ...rest] = [...under, process.execPath, builtFile('src/cli/main.js'), ...args];
  const { PATH, NODE_OPTIONS = '', TEST_CLOCK_AHEAD_MS } = process.env;
  const child = spawn(command!, rest, {
    cwd,
    env: {
      PATH,
      TEST_CLOCK_AHEAD_MS,
      ...env,
      NODE_OPTIONS: `${NODE_OPTIONS} ${env?.NODE_OPTIONS ?? ''}`,
    },
  });
  child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([status]) => ({ status, ...output }));
  let wasRunning = false;
  onTestFinished(async () => {
    wasRunning = child.kill('SIGKILL');
    await exited;
  });
  // Vitest runs this after the hook above, so all of the output has arrived.
  onTestFailed(({ task }) => {
    const end =
      wasRunning && child.signalCode === 'SIGKILL'
        ? 'was still running'
        : `ended with ${child.signalCode ?? `status ${child.exitCode}`}`;
    const stderr = output.stderr.slice(-REPORTED_CHARACTERS);
    task.result?.errors?.push({
      name: 'Program',
      message: `knightql ${args.join(' ')} ${end}. The end of its stderr:\n${stderr}`,
    });
  });
  return { child, output, exited };
}

/** Runs a command as a process. Where the process is not the point, `runCommand` is far quicker. */
export function knightql(args: string[], options?: Launch) {
  return launch(args, options).exited;
}

export async function whenListening({ child, output, exited }: ReturnType<typeof launch>) {
  for (;;) {
    const url = /(http:\S+)\/graphql/.exec(output.stdout)?.[1];
    if (url !== undefined) return url;
    const ended = await Promise.race([exited, once(child.stdout, 'data').then(() => undefined)]);
    if (ended) throw new Error(`The server ended with status ${ended.status}: ${ended.stderr}`);
  }
}

export async function spawnServer(options: Launch & { database?: string; args?: string[] } = {}) {
  const database = options.database ?? (await newDatabase());
  // A history that a test brings may have callers, as the fixtures do.
  const args = [...(options.database === undefined ? [] : ['--public']), ...(options.args ?? [])];
  const program = launch(['--port', '0', '--database', database, ...args], options);
  return { ...program, ...clientFor(await whenListening(program)), database };
}
