import type { ReactElement } from 'react';
import { createStore, useStore } from '../store';

const SHOWN_MS = 4000;

const message = createStore('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  clearTimeout(timer);
  message.set(text);
  timer = setTimeout(() => message.set(''), SHOWN_MS);
}

export function Toast(): ReactElement {
  return (
    <p className="toast" aria-live="polite">
      {useStore(message)}
    </p>
  );
}
