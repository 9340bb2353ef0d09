// Games that were made with the kit, whose rules the config names.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, refuse, show } from '../../../src/core/InputError.js';
import { own } from '../../../src/core/json.js';
import type { GameTypes, Rules } from '../../../src/core/types.js';
import { DEFAULT_MAX_STEPS } from '../../../src/core/verification.js';
import { fullRules } from '../../../src/kit/engine/fullRules.js';
import type { AnyRules } from '../../../src/kit/engine/types.js';
import { GAMES } from './index.js';
import type { RankedGame } from './RankedGame.js';

/** Nothing is known of how such a game is played, so these refuse only what no person could do. */
const TRAITS = { maxSteps: DEFAULT_MAX_STEPS, msPerInput: 30, nudge: 0.05 };

/** What a day's game is like, even after it has left the config. */
export const traitsOf = (tag: string): Pick<RankedGame, 'nudge' | 'chartedFigure'> => own(GAMES, tag) ?? TRAITS;

/** A path is taken from the working directory. */
export const moduleUrlOf = (module: string): string =>
  module.startsWith('file:') ? module : pathToFileURL(resolve(module)).href;

/** Rejects naming the fault, unless the module's default export is the rules of this tag. */
export async function importGame(url: string, tag: string): Promise<RankedGame> {
  if (own(GAMES, tag)) refuse('module', `${tag} is built in; leave the module out`);
  const exports = (await import(url).catch((error) =>
    refuse('module', `could not be imported (${messageOf(error)})`),
  )) as { default?: AnyRules };
  const given = exports.default ?? refuse('module', 'has no default export; export the rules as that');
  const rules = fullRules(given) as unknown as Rules<GameTypes>;
  if (rules.game !== tag) refuse('module', `has the rules of ${show(rules.game)}, not of ${show(tag)}`);
  return { ...TRAITS, rules, boardOptions: rules.options };
}
