#!/usr/bin/env node
import { EXIT } from './exit.js';
import { run } from './run.js';

// Empty variables are removed, since that is how a shell or a container file says "not set".
for (const [name, value] of Object.entries(process.env)) {
  if (value === '' && /^(KNIGHTQL_|PORT$)/.test(name)) Reflect.deleteProperty(process.env, name);
}

// Kubernetes sets KNIGHTQL_PORT to the address of any service named knightql, so that is ignored.
if (process.env.KNIGHTQL_PORT?.startsWith('tcp://')) delete process.env.KNIGHTQL_PORT;

// Deprecation warnings are turned off, since they would be plain text in the JSON log. Under Node's
// own --no-deprecation the property is already true, and read-only.
process.noDeprecation ||= true;

// Outside production, graphql-js is slowed by looking for a second copy of itself.
process.env.NODE_ENV ??= 'production';

// A reader such as `head` may close the pipe early, which must not change the exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = EXIT.failed;
});

const status = await run(process.argv.slice(2));
if (status !== EXIT.done) process.exitCode = status;
