// Where a rival is, beside the player.
import type { Ghost, Translate } from '../../shell/index.js';
import { clock } from './engine/play.js';
import type { FroggerState, FroggerTypes } from './engine/types.js';

const levelOf = (state: FroggerState): number => state.course.options.level;

/**
 * The rival at the player's moment. Each level starts the two together, so that both meet the same traffic. On an
 * endless road, each of the player's frogs sets out with the rival's furthest.
 */
export function rivalBeside(ghost: Ghost<FroggerTypes>, state: FroggerState): FroggerState {
  const end = ghost.levelEnds.find((rival) => levelOf(rival) === levelOf(state));
  if (!end) return ghost.levelEnds.at(-1)!;
  const ms = (end.journey?.furthestFrom ?? end.earlier) + state.time + state.remainder;
  return ms < clock(end) ? ghost.at(ms) : end;
}

/** The rival, while they have a frog on the player's level. */
export function rivalOnBoard(ghost: Ghost<FroggerTypes>, state: FroggerState): FroggerState | undefined {
  const rival = rivalBeside(ghost, state);
  const isLaterFrog = rival.journey && rival.earlier !== ghost.levelEnds[0].journey!.furthestFrom;
  return ghost.levelEnds.includes(rival) || rival.respawn || isLaterFrog ? undefined : rival;
}

export function ghostText(t: Translate, ghost: Ghost<FroggerTypes>, state: FroggerState): string {
  const { journey, bays, best, score } = rivalBeside(ghost, state);
  if (!journey) return t('ghost_bays', { count: bays });
  return t('rows', { count: rivalOnBoard(ghost, state) ? best : score });
}
