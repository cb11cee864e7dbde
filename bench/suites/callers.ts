import { ok, strictEqual } from 'node:assert';
import { dirname } from 'node:path';
import { AUDIENCE, issuerKey, jwksFile } from '../../test/support/issuer.js';
import { megabytes } from '../harness/format.js';
import { load, recordCount } from '../harness/load.js';
import { interleave } from '../harness/measure.js';
import { scratchFile, type Server, startKnightql } from '../harness/servers.js';
import { atLeast, type Row, type Suite, within } from '../harness/suite.js';
import { ONE_FIELD, type Workload } from '../harness/workloads.js';

const ROUNDS = 7;
const EXTENT = { duration: 3 };
const [FEW, MANY] = [1000, 100_000];
/** The server caches fewer tokens than this, so each is forgotten before it comes again. */
const UNCACHED = 12_000;
const [CLIENT_SECRET, AUDITOR_SECRET] = ['c'.repeat(48), 'a'.repeat(48)];

type Key = ReturnType<typeof issuerKey>;

async function tokensOf(key: Key, count: number): Promise<string[]> {
  const tokens: string[] = [];
  while (tokens.length < count) tokens.push(await key.sign({ sub: crypto.randomUUID() }));
  return tokens;
}

/** Returns a workload of small paths, which sends each of these keys or tokens in turn. */
function sentBy(bearers: readonly string[]): Workload {
  let sent = 0;
  return {
    ...ONE_FIELD,
    headers: () => ({ authorization: `Bearer ${bearers[sent++ % bearers.length]!}` }),
  };
}

/** Starts a server whose rate limit is tracked for every caller, but is never reached. */
async function startWith(key: Key): Promise<Server> {
  const server = await startKnightql(undefined, {
    KNIGHTQL_API_KEYS: `shop:client:${CLIENT_SECRET},audit:auditor:${AUDITOR_SECRET}`,
    KNIGHTQL_JWT_KEYS: jwksFile(dirname(scratchFile()), [key]),
    KNIGHTQL_JWT_AUDIENCE: AUDIENCE,
    KNIGHTQL_RATE_LIMIT: '1000000000',
  });
  return { ...server, secret: AUDITOR_SECRET };
}

async function speedRows(): Promise<Row[]> {
  const key = issuerKey('rsa', 'RS256');
  const tokens = await tokensOf(key, FEW + UNCACHED);
  const server = await startWith(key);
  let answered = 0;
  const sampler = (workload: Workload) => async () => {
    const result = await load([server], EXTENT, workload);
    answered += result.answered;
    // This query also lets the requests in flight end before the next sample.
    ok((await recordCount(server)) >= answered, 'An answer has no record.');
    return result.perSecond;
  };
  const { oneKey, users, uncached } = await interleave("users' tokens", ROUNDS, {
    oneKey: sampler(sentBy([CLIENT_SECRET])),
    users: sampler(sentBy(tokens.slice(0, FEW))),
    uncached: sampler(sentBy(tokens.slice(FEW))),
  });
  await server.stop();

  return [
    {
      work: "Small paths from 1,000 users' tokens, RS256",
      baseline: 'One key',
      ...atLeast(0.85, users / oneKey),
    },
    {
      work: 'The same, none cached',
      baseline: 'One key',
      ratio: uncached / oneKey,
    },
  ];
}

async function memoryRows(): Promise<Row[]> {
  // RSA would take minutes to sign this many, and the server caches the same data for either type.
  const key = issuerKey('curve', 'ES256');
  // Each connection prepares one request more than it sends.
  const tokens = await tokensOf(key, MANY + FEW);
  const residentAfter = (amount: number, bearers: readonly string[]) => async () => {
    const server = await startWith(key);
    await load([server], { amount }, sentBy(bearers));
    const resident = server.residentMb();
    strictEqual(await recordCount(server), amount);
    await server.stop();
    return resident;
  };
  const { many, few, cold } = await interleave(
    'many users',
    { rounds: 1, warmUp: false },
    {
      many: residentAfter(MANY, tokens),
      few: residentAfter(MANY, tokens.slice(0, FEW)),
      cold: residentAfter(FEW, tokens),
    },
  );

  const work = {
    work: 'Memory after 100,000 users ask once',
    measured: megabytes(many),
  };
  return [
    {
      ...work,
      baseline: '1,000 ask 100 times',
      baselineMeasured: megabytes(few),
      ...within(1.25, many / few),
    },
    {
      ...work,
      baseline: '1,000 ask once',
      baselineMeasured: megabytes(cold),
      ratio: many / cold,
    },
  ];
}

export const callers: Suite = {
  name: 'callers',
  title: 'End users',
  run: async () => ({ rows: [...(await speedRows()), ...(await memoryRows())] }),
};
