import { messageOf, refuse, type InputError } from '../../core/InputError.js';
import { waitFor, type Task } from '../time/Slicer.js';

/** Code that a game does not need in order to start. */
export interface Late<Code> {
  /** Missing until it has arrived. */
  readonly code: Code | undefined;
  /** Rejects with an `InputError` if the code cannot be fetched, and tries again at the next call. */
  load(): Promise<Code>;
}

const NOT_LOADED = 'not-loaded';

/** What is fetched once play has begun, so that it is there before it is missed. */
export const wantedSoon: Late<unknown>[] = [];

/**
 * Marks imported names as late: `late({ viewerBar })`. They are at hand from the start.
 */
export function late<Code extends object>(source: Code, when: 'soon' | 'on-demand' = 'soon'): Late<Code> {
  const fetch = typeof source === 'function' ? (source as () => Promise<Code>) : undefined;
  const part = {
    code: fetch ? undefined : source,
    async load(): Promise<Code> {
      try {
        return (part.code ??= await fetch!());
      } catch (error) {
        return refuse('script', `a part of the game could not be fetched (${messageOf(error)})`, NOT_LOADED);
      }
    },
  };
  if (fetch && when === 'soon') wantedSoon.push(part);
  return part;
}

/** Whether the request was fine, and only the network has failed. */
export const isRetryable = (error: unknown): boolean => (error as InputError).code === NOT_LOADED;

/** Inside a task: the code, which is waited for only if it is not at hand. */
export function* need<Code>(part: Late<Code>): Task<Code> {
  return part.code ?? (yield* waitFor(part.load()));
}
