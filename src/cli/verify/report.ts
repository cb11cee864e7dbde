import type { ChainVerifier } from '../../history/audit/chain.js';
import { isSigned, sequenceOf } from '../../history/audit/checkpoint.js';
import { plural } from '../../notation/text.js';

export function describeChain(chain: ChainVerifier): string {
  const verdict = chain.options.partial === true ? describePartial(chain) : describeWhole(chain);
  return verdict + prunedLine(chain) + headLine(chain);
}

export function prunedLine({ prefix }: ChainVerifier): string {
  return prefix.sequence === 0
    ? ''
    : `Pruned: ${plural(prefix.sequence, 'earlier record')}, not checked here.\n`;
}

export function headLine({ head }: ChainVerifier): string {
  return head === null
    ? 'It is empty, as a failed export would be too.\n'
    : `Head: ${head.sequence}:${head.hash}\n`;
}

function describeWhole({
  prefix,
  checked,
  covered = 0,
  options: { checkpoint },
}: ChainVerifier): string {
  const intact = `Intact: ${plural(checked, 'record')}.\n`;
  if (checkpoint === undefined) {
    return `${intact}Unknown: whether the newest records are missing, or were rewritten. Only --checkpoint can show that.\n`;
  }
  if (prefix.sequence > 0 && covered === 0) {
    return `${intact}The checkpoint is of pruned records, and covers none of these.\n`;
  }
  if (!isSigned(checkpoint)) return intact;
  return `${intact}Signed: ${covered} of them, by the checkpoint of size ${checkpoint.size}.\n`;
}

/** A lone record can be forged, so only an unbroken run up to the checkpoint counts as intact. */
function describePartial({
  checked,
  gaps,
  covered = 0,
  options: { checkpoint },
}: ChainVerifier): string {
  const lines = [`Partial: ${plural(checked, 'record')}, with ${plural(gaps, 'gap')}.`];
  if (checkpoint !== undefined && covered > 0) {
    const last = sequenceOf(checkpoint);
    const range = covered === 1 ? `number ${last}` : `numbers ${last - covered + 1} to ${last}`;
    lines.push(`Intact: ${plural(covered, 'record')} that the checkpoint covers, ${range}.`);
  }
  if (covered < checked) {
    lines.push(
      `Unproven: ${plural(checked - covered, 'record')} that no checkpoint covers. ` +
        'Each matches its own hashes, as a forged one would too.',
    );
  }
  return `${lines.join('\n')}\n`;
}
