/** Returns the storage, or null if the browser blocks site data, which makes any access throw. */
export function browserStorage(name: 'localStorage' | 'sessionStorage'): Storage | null {
  try {
    return window[name];
  } catch {
    return null;
  }
}
