// `admit` runs between validation and execution, and may refuse the whole request. It also prepares
// what the records will store of the request.
import type { GraphQLRequestContextDidResolveOperation } from '@apollo/server';
import type { DocumentNode, OperationDefinitionNode } from 'graphql';
import { LIMITS } from '../admission/limits.js';
import { checkNameLength, measureOperation } from '../admission/operation.js';
import type { RateLimit } from '../admission/rate-limit.js';
import { overLimit } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import { oncePerObject } from '../memo.js';
import { formatInteger, formatMebibytes } from '../notation/text.js';
import type { Context } from './context.js';

/** Apollo reuses a parsed document, so a repeated query is serialised only once. */
const documentTextOf = oncePerObject((_document: DocumentNode, source: string) =>
  CanonicalText.of(source),
);

/** A request with longer variables waits for its caller's turn, since coercing them is slow. */
const SMALL_VARIABLES_BYTES = 32 * 1024;

export async function admit(
  resolved: GraphQLRequestContextDidResolveOperation<Context>,
  rateLimit: RateLimit | undefined,
): Promise<void> {
  const { operation, document, schema, source, request, contextValue: context } = resolved;
  if (operation === undefined) return;
  const { scope, solver, requestId, clientName } = context;
  const size = measureOperation(operation, document, schema);
  const { solverFields, cost } = size;
  scope.budget.spend(cost);
  if (solverFields === 0) return;

  checkNameLength('The apollographql-client-name header', clientName ?? '');
  const variables = CanonicalText.of(onlyDeclared(operation, request.variables));
  checkRecordedBytes((Buffer.byteLength(source) + variables.bytes) * solverFields);
  scope.budget.spend(variables.bytes);
  if (variables.bytes > SMALL_VARIABLES_BYTES) await scope.inTurn(() => undefined);
  const names = {
    requestId,
    operationName: resolved.operationName,
    clientName,
    caller: scope.caller.name,
  };
  await solver.begin({ names, document: documentTextOf(document, source), variables });

  if (rateLimit === undefined) return;
  // A retry needs no allowance for fields that an earlier attempt answered. Nor does it for fields
  // that @skip or @include leave out, which no attempt ever answers.
  const answered = solver.previousAttempts.filter(({ isFinal }) => isFinal).length;
  const asked =
    answered === 0 ? solverFields : size.countIncludedSolverFields(request.variables ?? {});
  context.settleRateLimit = rateLimit.reserve(scope.caller, asked - answered);
}

/** Keeps undeclared variables out of the records: they are unused, and might hold a secret. */
function onlyDeclared(operation: OperationDefinitionNode, sent?: JsonObject): JsonObject | null {
  if (sent == null) return null;
  const names = (operation.variableDefinitions ?? [])
    .map(({ variable }) => variable.name.value)
    .filter((name) => Object.hasOwn(sent, name));
  if (names.length === Object.keys(sent).length) return sent;
  return Object.fromEntries(names.map((name) => [name, sent[name]]));
}

function checkRecordedBytes(bytes: number): void {
  const limit = LIMITS.request.recordedRequestBytes;
  if (bytes <= limit) return;
  throw overLimit(
    `This request would record ${formatInteger(bytes)} bytes: its document and variables ` +
      `once for each solver field. The limit is ${formatMebibytes(limit)}. ` +
      'Ask in several requests.',
  );
}
