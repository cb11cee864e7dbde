// The filter by error code. No column holds the code: it stands at the start of a failure's
// outcome, and a long outcome is a compressed payload, which SQL cannot look into.
import { CanonicalText, canonicalJson } from '../format/canonical-json.js';
import type { Database } from '../storage/database.js';
import type { StoredText } from '../storage/stored-text.js';
import type { Query } from '../storage/tables.js';
import type { Condition } from './filter.js';
import { loadPayloads } from './payloads.js';

/** How the outcome of a failure with this code begins. */
export function errorPrefix(code: string): string {
  return `{"error":{"code":${canonicalJson(code)},`;
}

/** The payloads that hold the outcomes of the failures that `query` finds. */
export async function longFailures(query: Query): Promise<StoredText[]> {
  const rows = await query
    .select('c.outcome', 'outcome')
    .distinct()
    .andWhere(`c.status = 'FAILED' AND c.outcome LIKE '@%'`)
    .getRawMany<{ outcome: StoredText }>();
  return rows.map(({ outcome }) => outcome);
}

/** Holds among records whose `longFailures` are these. */
export async function errorCodeCondition(
  database: Database,
  code: string,
  references: readonly StoredText[],
): Promise<Condition> {
  const prefix = errorPrefix(code);
  const matching = [...(await loadPayloads(database, references))]
    .filter(([, text]) => text instanceof CanonicalText && text.json.startsWith(prefix))
    .map(([reference]) => reference);
  const inline = 'SUBSTR(c.outcome, 1, LENGTH(:prefix)) = :prefix';
  return {
    sql: matching.length === 0 ? inline : `${inline} OR c.outcome IN (:...matching)`,
    parameters: { prefix, matching },
  };
}
