// These strategies exist to be compared with the fast ones, so none takes a short cut. Each visits
// every number, in about 2.29^length steps.
import { modulo } from '../modular.js';
import { type DialerQuestion, firstDigits, HOPS, mayEndOn } from './keypad.js';

export function countByPureRecursion(question: DialerQuestion, modulus?: bigint): bigint {
  const countFrom = (digits: readonly number[], remaining: number): number =>
    digits.reduce((sum, digit) => {
      if (remaining === 1) return sum + Number(mayEndOn(question, digit));
      return sum + countFrom(HOPS[digit]!, remaining - 1);
    }, 0);
  return modulo(BigInt(countFrom(firstDigits(question), question.length)), modulus);
}

export function countByRecursiveAddition(question: DialerQuestion, modulus?: bigint): bigint {
  const finished: string[] = [];
  const dial = (prefix: string, digit: number): void => {
    const dialled = prefix + String(digit);
    if (dialled.length < question.length) for (const next of HOPS[digit]!) dial(dialled, next);
    else if (mayEndOn(question, digit)) finished.push(dialled);
  };
  for (const digit of firstDigits(question)) dial('', digit);
  return modulo(BigInt(finished.length), modulus);
}

export function countByBacktracking(question: DialerQuestion, modulus?: bigint): bigint {
  const toDo = firstDigits(question).map((digit) => ({ digit, dialled: 1 }));
  let count = 0;
  for (let choice = toDo.pop(); choice !== undefined; choice = toDo.pop()) {
    const { digit, dialled } = choice;
    if (dialled === question.length) count += Number(mayEndOn(question, digit));
    else for (const next of HOPS[digit]!) toDo.push({ digit: next, dialled: dialled + 1 });
  }
  return modulo(BigInt(count), modulus);
}
