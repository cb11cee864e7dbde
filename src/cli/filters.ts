import { type Command, Option } from 'commander';
import type { Filter, FilterValues } from '../history/filter.js';
import { FILTER_ARGS, parseFilterArgs } from '../server/filter-args.js';
import { collect, flagOf } from './options.js';

const HELP_BY_TYPE: Partial<Record<keyof FilterValues, string>> = {
  time: ' RFC 3339, a date for its midnight in UTC, or an age such as 7d.',
  kinds: ' It may be repeated.',
  status: ' SUCCEEDED or FAILED.',
  outcome: ' IDENTICAL, EQUIVALENT or DIFFERENT.',
};

export function addFilters(command: Command, heading: string): void {
  for (const { name, type, description } of FILTER_ARGS) {
    const help = description + (HELP_BY_TYPE[type] ?? '');
    const option = new Option(`${flagOf(name)} <${type}>`, help).helpGroup(heading);
    // Every value is kept, so that a repeated filter can be refused and is not silently replaced.
    command.addOption(option.argParser(collect));
  }
}

export function filterOf(command: Command): Filter {
  return parseFilterArgs(command.opts(), flagOf);
}
