import type { GraphQLRequestContextDidResolveOperation } from '@apollo/server';
import { GraphQLError, type OperationDefinitionNode } from 'graphql';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import { CURRENT_CODEC } from '../history/format/codec.js';
import { HTTP_STATUS, overLimit, Refusal } from '../service/refusal.js';
import type { Context } from './context.js';
import { checkOperation, type OperationSize } from './limits/operation.js';

interface Admitted extends OperationSize {
  readonly document: CanonicalText;
}

/** Apollo caches parsed documents, so a repeated operation is measured and serialised once. */
const admitted = new WeakMap<OperationDefinitionNode, Admitted>();

/** Holds a validated request to its limits, and notes what its records will say of it. */
export function admit(resolved: GraphQLRequestContextDidResolveOperation<Context>): void {
  try {
    if (resolved.operation !== undefined) admitOperation(resolved, resolved.operation);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new GraphQLError(error.message, {
      originalError: error,
      extensions: { http: { status: HTTP_STATUS[error.code] } },
    });
  }
}

function admitOperation(
  resolved: GraphQLRequestContextDidResolveOperation<Context>,
  operation: OperationDefinitionNode,
): void {
  let known = admitted.get(operation);
  if (known === undefined) {
    const size = checkOperation(resolved.schema, resolved.document, operation);
    known = { ...size, document: CanonicalText.of(resolved.source) };
    admitted.set(operation, known);
  }
  const { solverFields, bytes, document } = known;
  const context = resolved.contextValue;
  context.client.ticket.hold(bytes);
  if (solverFields === 0) return;

  const variables = declaredVariables(operation, resolved.request.variables);
  context.budget.record((Buffer.byteLength(resolved.source) + variables.bytes) * solverFields);
  context.request = CURRENT_CODEC.request(
    {
      requestId: context.client.requestId,
      operationName: resolved.operationName,
      clientName: context.client.clientName,
      caller: context.client.caller.name,
    },
    document,
    variables,
  );
}

/** The others are no part of the question, and might be something that should not be kept. */
function declaredVariables(
  { variableDefinitions = [] }: OperationDefinitionNode,
  sent: JsonObject | null | undefined,
): CanonicalText {
  if (sent == null) return CanonicalText.of(null);
  const names = variableDefinitions
    .map(({ variable }) => variable.name.value)
    .filter((name) => Object.hasOwn(sent, name));
  try {
    return CanonicalText.of(Object.fromEntries(names.map((name) => [name, sent[name]])));
  } catch (error) {
    // They have not been checked against their types yet, so they may be any JSON.
    throw error instanceof RangeError ? overLimit('The variables nest too deeply.') : error;
  }
}
