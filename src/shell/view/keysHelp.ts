import type { GameTypes } from '../../core/types.js';
import type { Shell } from '../game.js';
import { keyList, type Content, type Control } from './widgets.js';

/** The game's controls with the shell's own keys, as the help lists them. */
export function keysHelp<G extends GameTypes>({ t, surroundings, play }: Shell<G>): Content {
  const shellKeys = Object.entries({ p: 'pause', q: 'quit', '?': 'help' }).map(([key, does]): Control => [
    key,
    t(does),
  ]);
  return keyList([...play.controls(), ...(surroundings.touch ? [] : shellKeys)], 'listed');
}
