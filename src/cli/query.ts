import type { Command } from 'commander';
import type { OperationDefinitionNode } from 'graphql';
import { reasonOf } from '../history/errors.js';
import { readText } from '../history/format/read-lines.js';
import { printable, quote } from '../notation/text.js';
import { ReportedFault, UsageError } from './exit.js';
import { addSettings, collect, readSettings } from './options.js';
import { withInputFile } from './sources.js';

interface Options {
  readonly variables?: string;
  readonly variable?: readonly string[];
  readonly operationName?: string;
}

export function addQuery(program: Command): void {
  const command = program
    .command('query')
    .description('answer and record one GraphQL request with no server, and print the response')
    .argument('<document>', 'the GraphQL text, or - for standard input')
    .option('--variables <json>', 'the variables, as a JSON object')
    .option(
      '--variable <name=@file>',
      "set a variable to a file's text, such as a map; may be repeated",
      collect,
    )
    .option('--operation-name <name>', 'the operation to run, if the document has several')
    .action(runQuery);
  addSettings(command, ['timeoutMs', 'signingKey']);
}

async function runQuery(document: string, options: Options, command: Command): Promise<void> {
  const { operationName, variable: files = [] } = options;
  const settings = readSettings(command, { logLevel: 'warn' });
  const sources = files.map(parseFileVariable);
  if ([document, ...sources.map(({ path }) => path)].filter((path) => path === '-').length > 1) {
    throw new UsageError('Only one of the document and the variables can be standard input.');
  }
  let variables = options.variables === undefined ? undefined : parseVariables(options.variables);
  for (const { name, path } of sources)
    variables = { ...variables, [name]: await readFileOrStdin(path) };
  const query = document === '-' ? await readFileOrStdin('-') : document;
  await checkDeclared(Object.keys(variables ?? {}), query, operationName);

  // The server is loaded only here, so that the other commands do not wait for it.
  const { createServer } = await import('../server/create-server.js');
  const { app, close } = await createServer(settings, 'inject');
  // The request passes through the whole server and its limits, but no port is opened.
  const { body } = await app
    .inject({ method: 'POST', url: '/graphql', payload: { query, variables, operationName } })
    .finally(close);
  process.stdout.write(`${body.trimEnd()}\n`);
  if ('errors' in (JSON.parse(body) as object)) throw new ReportedFault();
}

/** GraphQL ignores an undeclared variable, so a misspelt map would be solved as an empty board. */
async function checkDeclared(
  names: string[],
  query: string,
  operationName?: string,
): Promise<void> {
  const { getOperationAST, parse } = await import('graphql');
  let operation: OperationDefinitionNode | null | undefined;
  try {
    operation = getOperationAST(parse(query), operationName);
  } catch {
    // A syntax error is left for the server to report in its response, as is a missing operation.
  }
  if (operation == null) return;
  const declared = operation.variableDefinitions?.map(({ variable }) => variable.name.value);
  const undeclared = names.find((name) => !declared?.includes(name));
  if (undeclared === undefined) return;
  const owner = operationName === undefined ? 'document' : `operation ${operationName}`;
  throw new UsageError(
    `The ${owner} has no variable $${printable(undeclared, 40)}. Declare it, or correct its name.`,
  );
}

function readFileOrStdin(path: string): Promise<string> {
  return withInputFile(path, ({ bytes }) =>
    readText(bytes).catch((error: unknown) => {
      throw new Error(`Cannot read ${path === '-' ? 'standard input' : path}: ${reasonOf(error)}.`);
    }),
  );
}

function parseFileVariable(text: string): { name: string; path: string } {
  const [, name, path] = /^\$?(\w+)=@(.+)$/s.exec(text) ?? [];
  if (name !== undefined && path !== undefined) return { name, path };
  throw new UsageError(
    `--variable ${quote(text)} is not NAME=@FILE. Give other values in --variables, as JSON.`,
  );
}

function parseVariables(json: string): object {
  try {
    const value: unknown = JSON.parse(json);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  } catch {
    // It is refused below.
  }
  throw new UsageError(`--variables ${quote(json)} is not a JSON object, such as {"length": 7}.`);
}
