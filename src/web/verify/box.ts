import { element } from './element';

/** A box holds a file or pasted text, whichever came last. A file may be too large to show. */
export class Box {
  readonly card: HTMLElement;
  private readonly chooser: HTMLInputElement;
  private readonly text: HTMLTextAreaElement;

  constructor(id: string, onChange: () => void) {
    this.card = element(`#${id}`, HTMLElement);
    this.chooser = element(`#${id} input`, HTMLInputElement);
    this.text = element(`#${id} textarea`, HTMLTextAreaElement);
    this.chooser.addEventListener('input', () => (this.text.value = ''));
    this.text.addEventListener('input', () => (this.chooser.value = ''));
    this.card.addEventListener('input', onChange);
    // Choosing the same file again counts as cancelling, though it may have been edited.
    this.chooser.addEventListener('cancel', onChange);
  }

  get content(): Blob {
    return this.chooser.files?.[0] ?? new Blob([this.text.value]);
  }

  take(file: File): void {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    this.chooser.files = transfer.files;
    this.chooser.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
