// The worker that searches for a design's solution, so that the page never freezes.
import type { Replay } from 'arcade-elements';
import {
  createFrogger,
  froggerFairness,
  generateFrogger,
  type FroggerOptions,
} from 'arcade-elements/lane-frogger/engine';
import { createNinja, levelQuality, solveLevel } from 'arcade-elements/night-ninja/engine';
import type { LevelQuality, NinjaLevel, Position } from 'arcade-elements/night-ninja/engine';

export type Question = { board: FroggerOptions } | { level: NinjaLevel };

export interface Proof {
  summary: string;
  replay: Replay;
  /** The ninja's way, and how its level measures up. */
  route?: Position[];
  quality?: LevelQuality;
}

export type Answer = { proof: Proof } | { problem: string };

const PERSON_GAMES = 10;
const NINJA_TURN_MS = 450;

function proveBoard(options: FroggerOptions): Proof {
  const { definition, certificate } = generateFrogger(options);
  const game = createFrogger(definition);
  for (const action of certificate) game.dispatch(action);
  const hops = certificate.filter(({ kind }) => kind === 'hop').length;
  const ms = certificate.reduce((sum, action) => sum + (action.kind === 'advance' ? action.ms : 0), 0);
  const cleared = Math.round(froggerFairness(definition, { games: PERSON_GAMES }).cleared * PERSON_GAMES);
  const summary =
    `The planner fills every bay of level ${definition.options.level} in ${hops} hops and ${Math.ceil(ms / 1000)} s. ` +
    `A model of a person clears it in ${cleared} of ${PERSON_GAMES} games.`;
  return { summary, replay: game.replay() };
}

/** `undefined` where a level with a guard removed is too large to search, which does not make this one unwinnable. */
function qualityOf(level: NinjaLevel): LevelQuality | undefined {
  try {
    return levelQuality(level);
  } catch {
    return undefined;
  }
}

function proveLevel(level: NinjaLevel): Proof {
  const turns = solveLevel(level);
  if (!turns)
    throw new Error(`${level.name ? `“${level.name}”` : 'This level'} cannot be won: no safe way leads to the exit.`);
  const game = createNinja({ levels: [level] });
  const route = [game.state.player];
  for (const turn of turns) {
    game.dispatch({ kind: 'advance', ms: NINJA_TURN_MS });
    game.dispatch(turn);
    route.push(game.state.player);
  }
  const summary = `The shortest win takes ${turns.length} ${turns.length > 1 ? 'turns' : 'turn'}.`;
  return { summary, replay: game.replay(), route, quality: qualityOf(level) };
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  try {
    postMessage({ proof: 'board' in data ? proveBoard(data.board) : proveLevel(data.level) } satisfies Answer);
  } catch (error) {
    postMessage({ problem: (error as Error).message } satisfies Answer);
  }
});
