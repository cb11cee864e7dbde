// This page checks a receipt in the browser. It is one HTML file that makes no network request.
import './no-eval';
import { Box } from './box';
import { checkReceipt, holdsKey } from './check';
import { element } from './element';
import { showVerdict } from './show';

const receiptBox = new Box('receipt', () => void update());
const keyBox = new Box('key', () => void update());
let latestCheck = 0;

async function update(): Promise<void> {
  const thisCheck = ++latestCheck;
  showVerdict({
    tone: 'neutral',
    title: 'Checking',
    reason: 'A large receipt takes a few seconds.',
  });
  const verdict = await checkReceipt(receiptBox.content, keyBox.content);
  // The inputs may have changed meanwhile, and then this verdict is out of date.
  if (thisCheck === latestCheck) showVerdict(verdict);
}

/**
 * Puts dropped files in the boxes. A single file that is dropped on a box goes there, so that a key
 * passed off as a receipt cannot replace the trusted key. Other files go by their content.
 */
async function drop(files: readonly File[], target: Node): Promise<void> {
  const aimedAt = [receiptBox, keyBox].find(
    ({ card }) => files.length === 1 && card.contains(target),
  );
  for (const file of files) {
    // An unreadable item, such as a folder, is passed on so that the check reports it.
    (aimedAt ?? ((await holdsKey(file).catch(() => false)) ? keyBox : receiptBox)).take(file);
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

// "Save this page" is not offered by a copy that is already on disk.
element('#save', HTMLElement).hidden = location.protocol === 'file:';
void update();
