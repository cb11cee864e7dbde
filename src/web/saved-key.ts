// This keeps the user's API key for the explorer and the playground, until the browser tab closes.
import { browserStorage } from './browser-storage';
import { serverUrl } from './server-url';

/** The name includes the server's URL, since servers behind one host must not share an API key. */
const STORAGE_NAME = `knightql:key:${serverUrl('')}`;

export function savedKey(): string | null {
  return browserStorage('sessionStorage')?.getItem(STORAGE_NAME) ?? null;
}

export function saveKey(key: string | null): void {
  if (key === null) browserStorage('sessionStorage')?.removeItem(STORAGE_NAME);
  else browserStorage('sessionStorage')?.setItem(STORAGE_NAME, key);
}

/** Returns the secret in text such as "abc" or "Bearer abc", or null if it cannot be a key. */
export function parseKey(text: string): string | null {
  return /^(?:Bearer\s+)?([!-~]+)$/i.exec(text.trim())?.[1] ?? null;
}

/** "Forget key" is broadcast, since a tab opened from this one has its own copy of the key. */
const forgetChannel = new BroadcastChannel(STORAGE_NAME);

export function forgetKeyInOtherTabs(): void {
  forgetChannel.postMessage(savedKey());
}

export function onKeyForgotten(forget: () => void): void {
  forgetChannel.onmessage = ({ data }) => {
    if (data !== null && data === savedKey()) forget();
  };
}
