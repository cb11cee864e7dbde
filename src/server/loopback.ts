/** A host name or address, with or without an IPv6 address's brackets. */
export function isLoopback(host: string): boolean {
  return /^(([a-z\d-]+\.)*localhost\.?|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
