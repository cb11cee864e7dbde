// The explorer and the playground share this API key. It lasts as long as the browser's tab.
import { browserStorage } from './browser-storage';
import { serverUrl } from './server-url';

/** Servers under different prefixes share an origin's storage, but must not share a key. */
const KEY_NAME = `knightql:key:${serverUrl('')}`;

export function savedKey(): string | null {
  return browserStorage('sessionStorage')?.getItem(KEY_NAME) ?? null;
}

export function saveKey(key: string | null): void {
  if (key === null) browserStorage('sessionStorage')?.removeItem(KEY_NAME);
  else browserStorage('sessionStorage')?.setItem(KEY_NAME, key);
}

/** Returns the secret in text such as "abc" or "Bearer abc", or null if it cannot be a key. */
export function parseKey(text: string): string | null {
  return /^(?:Bearer\s+)?([!-~]+)$/i.exec(text.trim())?.[1] ?? null;
}

/** A playground in a new tab has a copy of the key, so "Forget key" is broadcast to all tabs. */
const forgotten = new BroadcastChannel(KEY_NAME);

export function forgetKeyInOtherTabs(): void {
  forgotten.postMessage(savedKey());
}

export function onKeyForgotten(forget: () => void): void {
  forgotten.onmessage = ({ data }) => {
    if (data !== null && data === savedKey()) forget();
  };
}
