#!/usr/bin/env node
// This is the entry point of `knightql`. It prepares the process, and run.ts does the rest.
import { EXIT } from './exit.js';
import { run } from './run.js';

// Empty variables are removed, since that is how a shell or a container file says "not set".
for (const [name, value] of Object.entries(process.env)) {
  if (value === '' && /^(KNIGHTQL_|PORT$)/.test(name)) Reflect.deleteProperty(process.env, name);
}

// If a service is named knightql, Kubernetes sets KNIGHTQL_PORT to its address in every pod. That
// is not meant as our setting, so it is ignored.
if (process.env.KNIGHTQL_PORT?.startsWith('tcp://')) delete process.env.KNIGHTQL_PORT;

// Deprecation warnings are turned off, since they would be plain text in the JSON log. Under Node's
// own --no-deprecation the property is already true, and read-only.
process.noDeprecation ||= true;

// Production is the default, since otherwise graphql-js is slowed by looking for a second copy of
// itself whenever it tests a type.
process.env.NODE_ENV ??= 'production';

// A reader such as `head` may close the pipe early, which must not change the exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = EXIT.failed;
});

const status = await run(process.argv.slice(2));
if (status !== EXIT.done) process.exitCode = status;
