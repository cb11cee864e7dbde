import type { Command } from 'commander';
import { writeKeyFile } from '../history/signing/key-file.js';
import { isKeyName, Signer } from '../history/tlog/keys.js';
import { quote } from '../notation/text.js';
import { UsageError } from './exit.js';

export function addKeygen(program: Command): void {
  program
    .command('keygen')
    .description('write a new signing key, and print the verifier key that goes with it')
    .argument('<name>', 'the name that checkpoints will show, such as example.com/knightql')
    .argument('<file>', 'the new file to write the secret key to')
    .configureHelp({ showGlobalOptions: false })
    .action(makeKey);
}

async function makeKey(name: string, path: string): Promise<void> {
  if (!isKeyName(name)) {
    throw new UsageError(
      `${quote(name)} cannot name a key. Give a name with no space or +, such as example.com/knightql.`,
    );
  }
  const signer = new Signer(name);
  await writeKeyFile(path, signer);
  process.stdout.write(`${signer.verifier.encode()}\n`);
}
