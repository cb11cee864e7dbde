export type { DialerQuestion } from './keypad.js';
export { DIALER_STRATEGIES, dialerCount, type DialerStrategy } from './strategies.js';
export { dialerNumbers } from './numbers.js';
