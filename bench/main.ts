// Run the benchmarks with: npm run bench [-- SUITE...] [--dry-run]
import { parseArgs } from 'node:util';
import { publish, table } from './report/page.js';
import { audit } from './suites/audit.js';
import { auditSpeed } from './suites/audit-speed.js';
import { callers } from './suites/callers.js';
import { counting } from './suites/counting.js';
import { dialer } from './suites/dialer.js';
import { fairness } from './suites/fairness.js';
import { history } from './suites/history.js';
import { hugeBoards } from './suites/huge-boards.js';
import { latency } from './suites/latency.js';
import { memory } from './suites/memory.js';
import { neighbours } from './suites/neighbours.js';
import { pieces } from './suites/pieces.js';
import { postgres } from './suites/postgres.js';
import { proofs } from './suites/proofs.js';
import { pruning } from './suites/pruning.js';
import { retries } from './suites/retries.js';
import { search } from './suites/search.js';
import { throughput } from './suites/throughput.js';
import { usage } from './suites/usage.js';

const SUITES = [
  throughput,
  retries,
  postgres,
  latency,
  fairness,
  neighbours,
  callers,
  dialer,
  counting,
  hugeBoards,
  pieces,
  history,
  usage,
  proofs,
  pruning,
  auditSpeed,
  audit,
  memory,
  search,
];

const { values, positionals: chosen } = parseArgs({
  options: { 'dry-run': { type: 'boolean' } },
  allowPositionals: true,
});

const names = SUITES.map(({ name }) => name);
const unknown = chosen.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

for (const suite of SUITES.filter(({ name }) => chosen.length === 0 || chosen.includes(name))) {
  console.log(`\n${suite.title}`);
  const findings = await suite.run();
  console.log(table(findings.rows));
  if (!values['dry-run']) await publish(suite, findings);
  if (findings.rows.some(({ target }) => target?.isMet === false)) process.exitCode = 1;
}
