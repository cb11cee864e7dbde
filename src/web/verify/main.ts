// This page checks a receipt in the browser. It is built into one file that makes no request.
import './no-eval';
import { Box } from './box';
import { check, holdsKey } from './check';
import { element } from './element';
import { show } from './show';

const receipt = new Box('receipt', () => void update());
const key = new Box('key', () => void update());
let latest = 0;

async function update(): Promise<void> {
  const turn = ++latest;
  show({ tone: 'neutral', title: 'Checking', reason: 'A large receipt takes a few seconds.' });
  const verdict = await check(receipt.content, key.content);
  if (turn === latest) show(verdict);
}

/** One file stays in the box that it was dropped on, so that a "receipt" cannot replace the key. */
async function drop(files: readonly File[], target: Node): Promise<void> {
  const aimedAt = [receipt, key].find(({ card }) => files.length === 1 && card.contains(target));
  for (const file of files) {
    // An unreadable item, such as a folder, is passed on so that the check reports it.
    (aimedAt ?? ((await holdsKey(file).catch(() => false)) ? key : receipt)).take(file);
  }
}

document.addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
document.addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length > 0) event.preventDefault();
  void drop(files, event.target as Node);
});

element('#save', HTMLElement).hidden = location.protocol === 'file:';
void update();
