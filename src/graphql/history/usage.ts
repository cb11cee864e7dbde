import type { GraphQLResolveInfo } from 'graphql';
import { ArgsType, Field, ObjectType } from 'type-graphql';
import { type RequestBudget, WEIGHTS } from '../../admission/budget.js';
import { fieldsIn } from '../../admission/selection-size.js';
import { type ApiError, badInput, overLimit } from '../../errors.js';
import { type OnGroups, type Totals, totalsOf } from '../../history/store/totals.js';
import { formatInteger, quote } from '../../notation/text.js';
import { TimeZone } from '../../notation/time-zone.js';
import { KINDS } from '../../service/kinds/index.js';
import type { Context } from '../context.js';
import { FlatType } from '../cost.js';
import { DateTimeScalar } from '../scalars.js';
import { KindEnum, type UsageKey, UsageKeyEnum } from './enums.js';
import { FilterArgs } from './filter.js';
import { Stats, toStats } from './stats.js';

const MAX_GROUPS = 10_000;

/** These fields of a group hold names, which may be long and so are charged by their length. */
const NAME_FIELDS = ['caller', 'clientName', 'solverVersion'] as const;

/** A group takes about this much memory, besides its names. */
const GROUP_BYTES = 200;

const FIELD_OF_KEY = {
  HOUR: 'period',
  DAY: 'period',
  KIND: 'kind',
  CALLER: 'caller',
  CLIENT_NAME: 'clientName',
  SOLVER_VERSION: 'solverVersion',
} as const satisfies Record<UsageKey, keyof Totals>;

type KeyField = (typeof FIELD_OF_KEY)[UsageKey];

@ArgsType()
export class UsageArgs extends FilterArgs {
  @Field(() => [UsageKeyEnum], {
    description:
      'The keys to group by. An empty list gives one group of all the records. HOUR and DAY ' +
      'together mean HOUR.',
  })
  groupBy!: UsageKey[];

  @Field(() => String, {
    nullable: true,
    description: 'The IANA zone of HOUR and DAY, such as "Europe/Paris"; UTC by default.',
  })
  timeZone?: string | null;
}

@FlatType()
@ObjectType({
  description: 'Totals over the records of one group. A key that is not in groupBy is null.',
  simpleResolvers: true,
})
export class UsageGroup extends Stats {
  @Field(() => DateTimeScalar, { nullable: true, description: 'When the hour or the day begins.' })
  readonly period!: Date | null;

  @Field(() => KindEnum, { nullable: true, description: 'Which solver field was asked.' })
  readonly kind!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Who asked, as in RequestInfo.caller, or null if there was no caller.',
  })
  readonly caller!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The name that the client gave itself, or null if it gave none.',
  })
  readonly clientName!: string | null;

  @Field(() => String, { nullable: true, description: 'The solver version that answered.' })
  readonly solverVersion!: string | null;
}

export async function historyUsage(
  { filter, groupBy, timeZone }: UsageArgs,
  { history, scope: { budget } }: Context,
  info: GraphQLResolveInfo,
): Promise<UsageGroup[]> {
  const selection = await history.select(filter ?? {});
  const zone = parseZone(timeZone ?? 'UTC');
  const fields = [...new Set(groupBy.map((key) => FIELD_OF_KEY[key]))];
  const unit = (['HOUR', 'DAY'] as const).find((key) => groupBy.includes(key));
  const columns = fields.filter((field) => field !== 'period');
  const grouping = { columns, periods: unit && { unit, zone } };
  const groups = await totalsOf(selection, grouping, limitGroups(budget));
  budget.spend(WEIGHTS.responseCharacter * selectedNameBytes(groups, info));
  return groups.sort(inOrderOf(fields)).map(toUsageGroup);
}

function parseZone(name: string): TimeZone {
  const zone = TimeZone.named(name);
  if (zone !== undefined) return zone;
  throw badInput(
    `timeZone ${quote(name)} is unknown. Give an IANA name, such as "Europe/Paris" or "UTC".`,
  );
}

/** Charges for groups as they are found, and ends the scan once there are too many. */
function limitGroups(budget: RequestBudget): OnGroups {
  const periods: (number | null)[] = [];
  return (added, low) => {
    periods.push(...added.map(({ period }) => period));
    if (periods.length > MAX_GROUPS) throw tooManyGroups(periods, low);
    const names = NAME_FIELDS.reduce((sum, name) => sum + bytesOf(added, name), 0);
    budget.spend(added.length * GROUP_BYTES + names);
  };
}

/**
 * Suggests splitting the query at the start of an hour or a day. If one period alone has too many
 * groups, or there are no periods, it suggests the sequence number `low`, since earlier ones fit.
 */
function tooManyGroups(periods: readonly (number | null)[], low: number): ApiError {
  const sorted = Float64Array.from(periods, Number).sort();
  const cut = sorted[MAX_GROUPS] as number;
  const [fitting, rest] =
    cut === sorted[0]
      ? [`maxSequence: ${low - 1}`, `minSequence: ${low}`]
      : ['until', 'since'].map((name) => `${name}: "${new Date(cut).toISOString()}"`);
  return overLimit(
    `historyUsage gives at most ${formatInteger(MAX_GROUPS)} groups, and this has more. ` +
      `It would fit with ${fitting} in the filter, and the rest starts at ${rest}. ` +
      'Or group by fewer keys.',
  );
}

/** Names are charged here, since the fields of a flat type are not charged one by one. */
function selectedNameBytes(groups: readonly Totals[], info: GraphQLResolveInfo): number {
  const bytes = new Map<string, number>(NAME_FIELDS.map((name) => [name, bytesOf(groups, name)]));
  return info.fieldNodes
    .flatMap(({ selectionSet }) => (selectionSet ? fieldsIn(selectionSet, info.fragments) : []))
    .reduce((sum, { name }) => sum + (bytes.get(name.value) ?? 0), 0);
}

function bytesOf(groups: readonly Totals[], name: (typeof NAME_FIELDS)[number]): number {
  return groups.reduce((sum, group) => sum + (group[name]?.length ?? 0), 0);
}

/** Groups are sorted here, since SQLite and PostgreSQL differ on collation and on nulls. */
function inOrderOf(fields: readonly KeyField[]): (a: Totals, b: Totals) => number {
  return (a, b) => {
    for (const field of fields) {
      const [left, right] = [a[field], b[field]];
      if (left !== right) return right === null || (left !== null && left < right) ? -1 : 1;
    }
    return 0;
  };
}

function toUsageGroup(totals: Totals): UsageGroup {
  const { period, kind, caller, clientName, solverVersion } = totals;
  return {
    period: period === null ? null : new Date(period),
    // A later release may have recorded a kind that the enum lacks. Its records still count.
    kind: KINDS.find((known) => known === kind) ?? null,
    caller,
    clientName,
    solverVersion,
    ...toStats(totals),
  };
}
