import { openReceipt } from '../../history/tlog/receipt.js';
import { printable } from '../../notation/text.js';
import { describeChecked } from '../../service/summaries.js';
import { readProofFile } from '../sources.js';
import { verifierOf, type VerifyOptions } from './options.js';
import type { Recomputation } from './recomputation.js';

/** Lines are cut short on a terminal, since a record's input or outcome can be megabytes long. */
const MAX_LINE_LENGTH = process.stdout.isTTY ? 2000 : Infinity;

export async function verifyReceipt(
  path: string,
  options: VerifyOptions,
  recomputation: Recomputation | undefined,
): Promise<void> {
  const verifier = await verifierOf(options, '--receipt');
  const { record, checkpoint } = openReceipt(await readProofFile(path), verifier);
  const { question, answer, time, caller, id, input, outcome, isChecked } = describeChecked(record);
  const lines = [
    `Proven${isChecked ? '' : ' in part'}: record ${record.entry.sequence} of ${checkpoint.size}, signed by ${verifier.name}.`,
    `Question: ${question}`,
    `Answer:   ${answer}`,
    `Recorded: ${time}${caller === null ? '' : `, for ${caller}`}, as ${id}`,
    `Input:    ${input}`,
    `Outcome:  ${outcome}`,
  ];
  process.stdout.write(lines.map((line) => `${printable(line, MAX_LINE_LENGTH)}\n`).join(''));
  const problem = await recomputation?.check(record);
  if (problem !== undefined) process.stdout.write(`${problem}\n`);
}
