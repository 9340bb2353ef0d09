// What a link says of a run: all that its options cannot generate again.
import { isAdvance, type Entry } from '../../../core/entries.js';
import { sameJson, type Fields } from '../../../core/json.js';
import type { GameTypes, Replay, Rules } from '../../../core/types.js';
import { rulesOfVersion } from '../../../core/versions.js';
import type { Game } from '../../game.js';
import type { RivalResult } from '../../kernel/options/runInfo.js';
import type { RankedDaily } from './rival.js';

/** Format 1, which every later release must open. See docs/contributing.md. */
export interface LinkContent {
  rules: number;
  generator: number;
  inputs: Fields;
  name?: string;
  /** With `moves`, only the outcome and the score, which they must come to. */
  result: Replay['result'] | RivalResult;
  /** The log without its time. A level that is generated stands as `[]`. */
  moves?: unknown[];
  /** The milliseconds before each move, and after the last. Kept apart from the moves, both compress better. */
  waits?: number[];
  /** A stretch to watch, in milliseconds. */
  clip?: { from?: number; to?: number };
}

/** Also format 1: a link to a ranked daily, which has nothing from which its game could be made. */
export interface RankedLinkContent {
  daily: RankedDaily;
  name?: string;
  result: RivalResult;
}

/** The fewest inputs that give these options. One of the host's, such as a preset, may stand for several. */
function shortestInputs<G extends GameTypes>(rules: Rules<G>, options: Fields, hostInputs: Fields): Fields {
  const givesOptions = (inputs: Fields) => {
    try {
      return sameJson(rules.options(inputs), options);
    } catch {
      return false;
    }
  };
  let inputs = [{ ...options, ...hostInputs, seed: options.seed }].find(givesOptions) ?? options;
  for (const name of Object.keys(inputs)) {
    const without = { ...inputs, [name]: undefined };
    if (name !== 'seed' && givesOptions(without)) inputs = without;
  }
  return inputs;
}

export function linkContentOf<G extends GameTypes>(
  game: Pick<Game<G>, 'rules' | 'racing'>,
  replay: Replay<G['definition']>,
  hostInputs: Fields,
): LinkContent {
  const { rules, generator, options, definition, result } = replay;
  const moves: unknown[] = [];
  const times: number[] = [];
  let ms = 0;
  for (const entry of replay.actions as Entry[]) {
    if (isAdvance(entry)) {
      ms += entry;
      continue;
    }
    const holdsLevel = Array.isArray(entry) && game.rules.unpack(entry).kind === 'next-level';
    moves.push(holdsLevel ? [] : entry);
    times.push(ms);
  }
  // The last move may have ended the run, whose length must stay exact.
  const rounded = times.map((time) => (time === ms ? time : (game.racing?.roundTime?.(time, definition) ?? time)));
  const waits = [...rounded, ms].map((time, i) => time - (rounded[i - 1] ?? 0));
  // The defaults are those of the run's own rules, so without them at hand every option is spelt out.
  const ownRules = rulesOfVersion(game.rules, rules);
  const inputs = ownRules ? shortestInputs(ownRules, options, hostInputs) : options;
  return { rules, generator, inputs, result, moves, waits };
}

/** The log again, with `[]` still in the place of each level. */
export const actionsIn = ({ moves = [], waits = [] }: LinkContent): unknown[] =>
  waits.flatMap((wait, i) => [...(wait === 0 ? [] : [wait]), ...moves.slice(i, i + 1)]);
