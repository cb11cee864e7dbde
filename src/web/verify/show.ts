// All text reaches the page through textContent, and so is never taken for markup.
import { printable } from '../../notation/text';
import type { ProvenRecord, Verdict } from './check';
import { element } from './element';

/** Longer text is cut short, since a record's input or outcome can be megabytes long. */
const MAX_SHOWN_LENGTH = 10_000;

export function showVerdict({ tone, title, reason, proof }: Verdict): void {
  element('#verdict', HTMLElement).className = tone;
  element('#verdict h2', HTMLElement).textContent = title;
  element('#verdict p', HTMLElement).textContent = printable(reason, MAX_SHOWN_LENGTH);
  element('#record', HTMLElement).hidden = proof === undefined;
  for (const slot of document.querySelectorAll<HTMLElement>('[data-shows]')) {
    const text = proof?.[slot.dataset.shows as keyof ProvenRecord] ?? '';
    slot.textContent = printable(text, MAX_SHOWN_LENGTH);
    slot.classList.toggle('shortened', text.length > MAX_SHOWN_LENGTH);
  }
  element('#caller', HTMLElement).hidden = proof?.caller === null;
}
