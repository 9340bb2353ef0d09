// How a fault in a level is put.
import { messageOf, refuse, show } from '../../../core/InputError.js';
import { isObject } from '../../../core/json.js';

export function fail(problem: string): never {
  throw new Error(problem);
}

export const tooLarge = (limit: string) => fail(`is too large to search; the limit is ${limit}`);

/** Runs a check of one level, and names the level in any refusal. */
export function inLevel<T>(raw: unknown, number: number, check: () => T): T {
  const name = isObject(raw) && raw.name ? show(raw.name) : '';
  try {
    return check();
  } catch (error) {
    const problem = messageOf(error).replace(/^options: /, '');
    const label = number ? `level ${number} ${name}`.trim() : name;
    return refuse(number ? 'levels' : 'level', label ? `${label}: ${problem}` : problem);
  }
}
