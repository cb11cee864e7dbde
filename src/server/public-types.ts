// These are the server's types that the package exports. This file imports nothing, so a program
// that uses them does not need the types of our dependencies.

export interface ServerOptions {
  /** The history is in this SQLite file, or at this postgres:// URL. Default: knightql.sqlite. */
  readonly database?: string;
  /** The server listens on this port, or on any free one if it is 0. Default: 4000. */
  readonly port?: number;
  /**
   * The server listens on this address. Any but loopback needs `apiKeys`, tokens or `public`.
   * Default: 127.0.0.1.
   */
  readonly host?: string;
  /** These origins, or "*", may call the API. Default: localhost and 127.0.0.1, on any port. */
  readonly corsOrigins?: readonly string[];
  /** One computation may run this long. Default: 10000. */
  readonly timeoutMs?: number;
  /** Each key or user may make this many records a minute. Default: 0, for no limit. */
  readonly rateLimit?: number;
  /** Logs are JSON lines on standard error. Default: info. */
  readonly logLevel?: 'trace' | 'debug' | 'info' | 'warn' | 'error' | 'fatal' | 'silent';
  /** If there are no keys or tokens, this lets anyone who connects do anything. Default: false. */
  readonly public?: boolean;
  /** If there are any keys, every request for data needs one. Default: none. */
  readonly apiKeys?: readonly ApiKey[];
  /** Users' JSON Web Tokens are checked with this JWKS, a file or an https URL. Default: none. */
  readonly jwtKeys?: string;
  /** Tokens are checked with this shared secret instead, of at least 32 bytes. Default: none. */
  readonly jwtSecret?: string;
  /** A token's `aud` must hold this, or one of these. `jwtKeys` and `jwtSecret` require it. */
  readonly jwtAudience?: string | readonly string[];
  /** A token's `iss` must equal this. Default: any issuer. */
  readonly jwtIssuer?: string;
  /**
   * The key in this file, from `knightql keygen`, signs checkpoints and receipts. Default: on
   * SQLite, a file beside the history that is made when first needed; on PostgreSQL, none.
   */
  readonly signingKey?: string;
}

export interface ApiKey {
  /** Records store this as their `caller`. Two keys may share a name, to rotate a secret. */
  readonly name: string;
  readonly role: 'client' | 'auditor' | 'monitor';
  readonly secret: string;
}

export interface RunningServer {
  /** This is the origin, such as http://127.0.0.1:4000. The API is at /graphql under it. */
  readonly url: string;
  /** This is the history's location, with no password in it. */
  readonly database: string;
  /** Stops listening, answers and records the requests in flight, and closes the history. */
  close(): Promise<void>;
}
