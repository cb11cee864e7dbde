import { element } from './element';

/** A box is an input of the page. It holds a chosen file or pasted text, whichever came last. */
export class Box {
  readonly card: HTMLElement;
  private readonly fileInput: HTMLInputElement;
  private readonly textArea: HTMLTextAreaElement;

  constructor(id: string, onChange: () => void) {
    this.card = element(`#${id}`, HTMLElement);
    this.fileInput = element(`#${id} input`, HTMLInputElement);
    this.textArea = element(`#${id} textarea`, HTMLTextAreaElement);
    // A file's text is not copied into the text area, since it may be too large to show.
    this.fileInput.addEventListener('input', () => (this.textArea.value = ''));
    this.textArea.addEventListener('input', () => (this.fileInput.value = ''));
    this.card.addEventListener('input', onChange);
    // Choosing the same file again fires "cancel". It is checked again, as it may have been edited.
    this.fileInput.addEventListener('cancel', onChange);
  }

  get content(): Blob {
    return this.fileInput.files?.[0] ?? new Blob([this.textArea.value]);
  }

  take(file: File): void {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    this.fileInput.files = transfer.files;
    this.fileInput.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
