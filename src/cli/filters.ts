import { type Command, Option } from 'commander';
import type { Filter } from '../history/read/filter.js';
import { FILTER_ARGS, parseFilterArgs } from '../server/filter-args.js';

/** Of these the last counts, as for most flags. Repeating another must not drop records unnoticed. */
const MAY_BE_OVERRIDDEN = ['since', 'until'];

export function addFilters(command: Command, heading: string): Command {
  for (const { name, placeholder, description } of FILTER_ARGS) {
    const option = new Option(`${flagOf(name)} <${placeholder}>`, description).helpGroup(heading);
    if (!MAY_BE_OVERRIDDEN.includes(name)) {
      option.argParser((text, earlier: string[] | undefined) => [...(earlier ?? []), text]);
    }
    command.addOption(option);
  }
  return command;
}

export function filterOf(command: Command): Filter {
  return parseFilterArgs(command.opts(), flagOf);
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
