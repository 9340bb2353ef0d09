import { clamp } from '../../../core/math.js';
import { easeOut } from '../../../shell/index.js';
import type { FroggerCause } from '../engine/boardTypes.js';
import { trackOf } from '../engine/track.js';
import { POPUP_MS, type Effects } from './Effects.js';
import { drawFrog, FACING } from './frog.js';
import { burst, fadeOverLastHalf, fadeOverLastThird, SPARKLE } from './particles.js';
import { times, type Pen, type Transform } from './pen.js';
import { drawAt, type Scene } from './scene.js';

const DROP = 'M-5 0 2-3C7-3 7 3 2 3z';
const LEAF = 'M-5 0Q0-6 6 0 0 6-5 0';
const BUBBLE = 'M-3 0a3 3 0 1 0 0-.1M-2 0a2 2 0 1 1 0 .1';
const SHARD = 'M-6-4 7-2-2 6z';
const BOLT = 'M-6 0 0-3v3l7-2-7 6V1z';

/** The part of a scene after which jaws have closed on the frog. */
const JAWS_SHUT = 0.25;

/** The `angle` is measured from facing up. */
function deadFrog(pen: Pen, look: Transform & { y?: number; skin?: string; stretch?: number } = {}): void {
  const { y = 0, skin = pen.colors.frog, stretch = 0.6, scale, angle = 0, alpha } = look;
  pen.at(0, y, () => drawFrog(pen, skin, stretch, true), { scale, angle: FACING.up + angle, alpha });
}

function ripple(pen: Pen, part: number): void {
  const radius = 10 + part * 22;
  const rings = () => {
    for (const size of [radius, radius / 2]) pen.oval(pen.colors.chalk, 0, 0, size, size, 2);
  };
  pen.at(0, 0, rings, { alpha: 1 - part });
}

function snappingJaws(pen: Pen, part: number, angle: number): void {
  if (part < JAWS_SHUT) deadFrog(pen);
  const jaw = () => {
    pen.shape(pen.colors.chalk, 'M-18-3l5 8 4-8 5 8 4-8 4 8 5-8 4 8 5-8z');
    pen.shape(pen.colors.reptile, 'M-20-3Q0-26 20-3z');
  };
  const gape = 18 - 18 * Math.min(1, part / JAWS_SHUT) ** 2;
  pen.at(0, 0, () => pen.mirrored(() => pen.at(0, -gape, jaw)), { angle, alpha: fadeOverLastThird(part) });
}

/** A scene for each cause of death, drawn for `part` of its time, from 0 to 1. */
export const DEATH_SCENES: Record<FroggerCause, (pen: Pen, part: number) => void> = {
  vehicle(pen, part) {
    const tread = () => pen.shape(pen.colors.ink, 'M0-4 3 0 0 4', 2);
    const tyreMark = () => times(7, (i) => pen.at(i * 6 - 18, 0, tread));
    deadFrog(pen, { scale: 1 + easeOut(part * 6) * 0.3, angle: 0.3, alpha: fadeOverLastThird(part) });
    pen.at(0, 0, tyreMark, { alpha: fadeOverLastHalf(part) });
    burst(pen, pen.colors.frog, DROP, part);
  },
  water(pen, part) {
    deadFrog(pen, { scale: Math.max(0, 1 - part * 3) });
    ripple(pen, part);
    burst(pen, pen.colors.chalk, DROP, part, { count: 10 });
  },
  dive(pen, part) {
    const bubble = () => pen.shape(pen.colors.chalk, BUBBLE);
    deadFrog(pen, { scale: 1 - part * 0.6, angle: part * 2, alpha: 1 - part });
    times(5, (i) => pen.at(Math.sin(i * 2 + part * 5) * 10, -part * (12 + i * 7), bubble, { scale: 0.8 + i / 6 }));
  },
  drift(pen, part) {
    const whirlpool = () => pen.shape(pen.colors.chalk, 'M0-22A22 22 0 0 1 22 0M0 22A22 22 0 0 1-22 0', 2);
    const angle = part * 14;
    pen.at(0, 0, whirlpool, { scale: 1 - part / 2, angle });
    deadFrog(pen, { scale: 1 - part, angle });
  },
  miss(pen, part) {
    deadFrog(pen, { y: easeOut(part * 2) * 16, angle: easeOut(part) * 3, alpha: fadeOverLastThird(part) });
    burst(pen, pen.colors.lily, LEAF, part);
  },
  occupied(pen, part) {
    const stars = () => burst(pen, pen.colors.paintYellow, SPARKLE, 0.1, { count: 4 });
    const y = easeOut(part * 3) * 30;
    const alpha = fadeOverLastThird(part);
    deadFrog(pen, { y, angle: Math.sin(part * 18) / 4, alpha, stretch: 0 });
    pen.at(0, y - 6, stars, { angle: part * 9, alpha });
  },
  threat(pen, part) {
    snappingJaws(pen, part, FACING.up);
    ripple(pen, part);
  },
  bite(pen, part) {
    snappingJaws(pen, part, FACING.right);
    burst(pen, pen.colors.paintRed, SPARKLE, part, { count: 6 });
  },
  hazard(pen, part) {
    const shiver = Math.sin(part * 50) * (1 - part) * 0.3;
    deadFrog(pen, { angle: shiver, alpha: fadeOverLastThird(part), skin: pen.colors.paintPurple });
    burst(pen, pen.colors.paintPurple, BOLT, part, { count: 6 });
  },
  crack(pen, part) {
    DEATH_SCENES.water(pen, part);
    burst(pen, pen.colors.ice, SHARD, part, { count: 7, reach: 18 });
  },
  storm(pen, part) {
    deadFrog(pen, { y: easeOut(part) * 24, angle: part * 9, scale: 1 - part / 2, alpha: fadeOverLastThird(part) });
    burst(pen, pen.colors.paintYellow, BOLT, part, { count: 6 });
  },
  timeout(pen, part) {
    const { colors } = pen;
    const alarmClock = () => {
      pen.oval(colors.paintYellow, 0, 0, 11);
      pen.shape(colors.paintYellow, 'M-11-8l4-4M11-8l-4-4', 4);
      pen.shape(colors.ink, 'M0-7V0l4 3', 2);
    };
    deadFrog(pen, { y: -part * 30, alpha: 1 - part, skin: colors.chalk, stretch: 0 });
    pen.at(0, 0, alarmClock, { scale: easeOut(part * 3), angle: Math.sin(part * 40) / 4 });
  },
};

/** Where a death scene stands still: under reduced motion, and once the last life is lost. */
const STILL_DEATH_PART = 0.3;
const FINAL_DEATH_PART = 0.6;
/** A death past the side is shown this far inside it. */
const DEATH_INSET_CELLS = 0.4;

function deathPart({ frame, state }: Scene, effects: Effects): number {
  if (frame.reducedMotion) return STILL_DEATH_PART;
  if (state.respawn) return 1 - state.respawn / state.course.respawnMs;
  // The game's clock has stopped, so the last scene runs by the real one.
  return clamp((frame.now - effects.movedAt) / POPUP_MS, 0, FINAL_DEATH_PART);
}

/** A splash goes with the current, or the next log would slide under it. */
function splashDrift({ state }: Scene): number {
  const { frog, course, lastCause, respawn } = state;
  if (lastCause !== 'water' || !respawn) return 0;
  const { rows, first } = trackOf(course);
  const lane = rows[frog.row - first].at(0)?.lane;
  const speed = lane && !lane.tide ? lane.speed : 0;
  return (speed * (course.respawnMs - respawn)) / 1000;
}

export function drawDeath(scene: Scene, effects: Effects): void {
  const { frog, course, lastCause } = scene.state;
  const x = clamp(frog.x + splashDrift(scene), DEATH_INSET_CELLS, course.field.width - DEATH_INSET_CELLS);
  const draw = DEATH_SCENES[lastCause as FroggerCause];
  drawAt(scene, x, frog.row, () => draw(scene.pen, deathPart(scene, effects)));
}
