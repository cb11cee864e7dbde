import { z } from 'zod';
import { messageOf } from '../../history/errors.js';
import { parseHash } from '../../history/tlog/encoding.js';
import type { Hash } from '../../history/tlog/merkle.js';
import { printable, quote } from '../../notation/text.js';
import { EXIT, StatusError, UsageError } from '../exit.js';

const TIMEOUT_MS = 30_000;

const CHECKPOINT_DATA = z.object({ signedCheckpoint: z.object({ note: z.string() }) });
const PROOF_DATA = z.object({
  consistencyProof: z.array(z.string().transform(parseHash).pipe(z.string())),
});
const ERROR_RESPONSE = z.object({
  errors: z.array(z.object({ message: z.string(), extensions: z.object({ code: z.string() }) })),
});

/** This client fetches checkpoints and proofs, but verifies none. */
export class WatchedServer {
  private readonly endpoint: URL;
  private readonly headers: Record<string, string> = { 'content-type': 'application/json' };

  /** `address` may end in /graphql or not. `secret` is an API key's secret, or a token. */
  constructor(address: string, secret = '') {
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
      throw new UsageError(`${quote(address)} is not a URL such as https://example.com/knightql.`);
    }
    this.endpoint = new URL(address);
    if (this.endpoint.username || this.endpoint.password) {
      throw new UsageError(
        'The URL may hold no user or password. Put a secret in KNIGHTQL_API_KEY.',
      );
    }
    this.endpoint.pathname = this.endpoint.pathname.replace(/(\/graphql)?\/*$/, '/graphql');
    // The secret is checked here, since fetch would quote an invalid one in its own error.
    if (/[^ -~]/.test(secret)) throw new UsageError('KNIGHTQL_API_KEY must be one line of ASCII.');
    if (secret !== '') this.headers.authorization = `Bearer ${secret}`;
  }

  async checkpoint(): Promise<string> {
    return (await this.ask('{ signedCheckpoint { note } }', CHECKPOINT_DATA)).signedCheckpoint.note;
  }

  async proof(from: number, to: number): Promise<Hash[]> {
    const query = `{ consistencyProof(from: ${from}, to: ${to}) }`;
    return (await this.ask(query, PROOF_DATA, EXIT.pruned)).consistencyProof;
  }

  private async ask<Data>(
    query: string,
    shape: z.ZodType<Data>,
    exitStatusIfNotFound: number = EXIT.noAnswer,
  ): Promise<Data> {
    const { status, body } = await this.post(query);
    const answer = z.object({ data: shape }).safeParse(body);
    if (answer.success) return answer.data.data;
    const refusal = ERROR_RESPONSE.safeParse(body).data?.errors[0];
    if (refusal === undefined) {
      throw this.failure(`gave status ${status}, and a reply that is not KnightQL's.`);
    }
    const { code } = refusal.extensions;
    const hint = code === 'UNAUTHENTICATED' ? ' watch takes the secret from KNIGHTQL_API_KEY.' : '';
    throw this.failure(
      `answered ${printable(`${code}: ${refusal.message}`, 600)}${hint}`,
      code === 'NOT_FOUND' ? exitStatusIfNotFound : EXIT.noAnswer,
    );
  }

  private async post(query: string): Promise<{ status: number; body: unknown }> {
    const response = await fetch(this.endpoint, {
      method: 'POST',
      headers: this.headers,
      body: JSON.stringify({ query }),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: unknown) => {
      throw this.failure(`cannot be reached: ${messageOf((error as Error).cause ?? error)}`);
    });
    return { status: response.status, body: await response.json().catch(() => undefined) };
  }

  private failure(predicate: string, exitStatus: number = EXIT.noAnswer): StatusError {
    return new StatusError(exitStatus, `${this.endpoint.href} ${predicate}`);
  }
}
