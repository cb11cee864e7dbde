// The API key that the explorer and the playground share. It lasts as long as the browser's tab.
import { browserStorage } from './browser-storage';
import { serverUrl } from './server-url';

/** Servers under different prefixes share an origin's storage, and must not get each other's key. */
const KEY_NAME = `knightql:key:${serverUrl('')}`;

export function savedKey(): string | null {
  return browserStorage('sessionStorage')?.getItem(KEY_NAME) ?? null;
}

export function saveKey(key: string | null): void {
  if (key === null) browserStorage('sessionStorage')?.removeItem(KEY_NAME);
  else browserStorage('sessionStorage')?.setItem(KEY_NAME, key);
}

/** The secret in text such as "abc" or "Bearer abc". Null if no server could have it as a key. */
export function parseKey(text: string): string | null {
  return /^(?:Bearer\s+)?([!-~]+)$/i.exec(text.trim())?.[1] ?? null;
}

/** A playground that opens in a new tab has a copy of the key, so forgetting one is told to all tabs. */
const forgotten = new BroadcastChannel(KEY_NAME);

export function forgetKeyInOtherTabs(): void {
  forgotten.postMessage(savedKey());
}

export function onKeyForgotten(forget: () => void): void {
  forgotten.onmessage = ({ data }) => {
    if (data !== null && data === savedKey()) forget();
  };
}
