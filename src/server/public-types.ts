// These import nothing, so that a program that uses them needs no types of our libraries.

export interface ServerOptions {
  /** The history: a SQLite file, or a postgres:// URL. Default: knightql.sqlite. */
  readonly database?: string;
  /** 0 takes any free port. Default: 4000. */
  readonly port?: number;
  /** Beyond loopback it needs `apiKeys`, tokens or `public`. Default: 127.0.0.1. */
  readonly host?: string;
  /** The sites whose pages may call the API, or "*". Default: localhost and 127.0.0.1, any port. */
  readonly corsOrigins?: readonly string[];
  /** How long one computation may run. Default: 10000. */
  readonly timeoutMs?: number;
  /** How many records each key or user may make in a minute. Default: 0, for no limit. */
  readonly rateLimit?: number;
  /** Logs are JSON lines on standard error. Default: info. */
  readonly logLevel?: 'trace' | 'debug' | 'info' | 'warn' | 'error' | 'fatal' | 'silent';
  /** With no keys or tokens, lets anyone who can connect do anything. Default: false. */
  readonly public?: boolean;
  /** With any, every request for data needs one. Default: none. */
  readonly apiKeys?: readonly ApiKey[];
  /** Takes users' JSON Web Tokens, signed by these keys: a JWKS file or https URL. Default: none. */
  readonly jwtKeys?: string;
  /** Or signed with this shared secret, of at least 32 bytes. Default: none. */
  readonly jwtSecret?: string;
  /** What a token's `aud` must hold, or any one of a list. Required with `jwtKeys` or `jwtSecret`. */
  readonly jwtAudience?: string | readonly string[];
  /** What a token's `iss` must be. Default: anything. */
  readonly jwtIssuer?: string;
  /**
   * The file of the key that signs checkpoints and receipts, from `knightql keygen`. Default: on
   * SQLite, one beside the history that is made when first needed; on PostgreSQL, none.
   */
  readonly signingKey?: string;
}

export interface ApiKey {
  /** Stored as the `caller` of its records. Two keys may share a name, to change a secret. */
  readonly name: string;
  readonly role: 'client' | 'auditor' | 'monitor';
  readonly secret: string;
}

export interface RunningServer {
  /** The origin, such as http://127.0.0.1:4000. The API is at /graphql under it. */
  readonly url: string;
  /** Where the history is, fit to print. */
  readonly database: string;
  /** Stops listening, answers and records the requests in flight, and closes the history. */
  close(): Promise<void>;
}
