import type { Job } from '../../core/job.js';
import { clockText, type Ghost, type Racing, type RivalResult, type Translate } from '../../shell/index.js';
import { nextCourse } from './engine/generate.js';
import { clock } from './engine/play.js';
import type { FroggerAction, FroggerState, FroggerTypes } from './engine/types.js';
import { elementRules } from './lateCode.js';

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

function* generateLevel(state: FroggerState): Job<FroggerAction> {
  const course = yield* nextCourse(state, elementRules.generate);
  return { kind: 'next-level', definition: course instanceof Error ? null : course };
}

/** A race goes to whoever gets further, and then sooner. Points would go to whoever hops about on the kerb. */
function measure({ stats, score, durationMs }: RivalResult, t: Translate): { merit: number[]; text: string } {
  const bays = Number(stats.bays);
  const ms = Number(stats.progressMs ?? durationMs);
  return {
    merit: [bays, Number(stats.progress ?? 0), -ms],
    text:
      stats.mode === 'endless' ? t('rows', { count: score }) : t('race_measure', { count: bays, time: clockText(ms) }),
  };
}

export const racing: Racing<FroggerTypes> = {
  ghostText(t, ghost, state) {
    const { journey, bays, best, score } = rivalBeside(ghost, state);
    if (!journey) return t('ghost_bays', { count: bays });
    return t('rows', { count: rivalOnBoard(ghost, state) ? best : score });
  },
  generateLevel,
  measure,
};
