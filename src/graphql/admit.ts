import type { GraphQLRequestContextDidResolveOperation } from '@apollo/server';
import type { OperationDefinitionNode } from 'graphql';
import { checkNameLength, checkOperation, type OperationSize } from '../admission/operation.js';
import type { RateLimit } from '../admission/rate-limit.js';
import { declaredVariables, withBoundedLists } from '../admission/variables.js';
import { overLimit } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { Context } from './context.js';

type Resolved = GraphQLRequestContextDidResolveOperation<Context>;

interface Measured extends OperationSize {
  readonly document: CanonicalText;
  readonly documentBytes: number;
}

/** Apollo caches parsed documents, so a repeated operation is measured and serialised once. */
const measured = new WeakMap<OperationDefinitionNode, Measured>();

/** Holds a validated request to its limits, and notes what its records will say of it. */
export function admit(resolved: Resolved, rateLimit?: RateLimit): Promise<void> | undefined {
  const { operation, request, contextValue: context } = resolved;
  if (operation === undefined) return undefined;
  const { solverFields, bytes, document, documentBytes } = measure(resolved, operation);
  const { account, requestId, clientName } = context;
  account.charge('memory', bytes);

  const sent = request.variables == null ? null : declaredVariables(operation, request.variables);
  if (sent !== null) request.variables = readingJson(() => withBoundedLists(sent));
  if (solverFields === 0) return undefined;

  checkNameLength('The apollographql-client-name header', clientName ?? '');
  const variables = readingJson(() => CanonicalText.of(sent as JsonObject | null));
  account.charge('recordedRequest', (documentBytes + variables.bytes) * solverFields);
  // The records share one copy in memory.
  account.charge('memory', document.bytes + variables.bytes);
  const { operationName } = resolved;
  const names = { requestId, operationName, clientName, caller: account.caller.name };
  context.request = { names, document, variables };
  return rateLimit?.take(account.caller, solverFields).then(() => {
    context.unusedAllowance = solverFields;
  });
}

function measure(
  { schema, document, source }: Resolved,
  operation: OperationDefinitionNode,
): Measured {
  let known = measured.get(operation);
  if (known === undefined) {
    const size = checkOperation(schema, document, operation);
    known = {
      ...size,
      document: CanonicalText.of(source),
      documentBytes: Buffer.byteLength(source),
    };
    measured.set(operation, known);
  }
  return known;
}

/** The variables have not been checked against their types yet, so they may be any JSON. */
function readingJson<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? overLimit('The variables nest too deeply.') : error;
  }
}
