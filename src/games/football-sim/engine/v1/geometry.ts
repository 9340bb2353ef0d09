import type { Player, Point, Side, Sim } from './simTypes.js';

/** Never quite zero, so that it is safe to divide by. */
export const distance = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy + 1e-12);

export const between = (a: Point, b: Point): number => distance(a.x - b.x, a.y - b.y);

/** The outfield player of a side who is nearest to a place, other than `except`. */
export function nearest({ squad }: Side, place: Point, except?: Player | null): Player {
  let best = squad[1];
  let least = Infinity;
  for (let i = 1; i < squad.length; i++) {
    const dx = squad[i].x - place.x;
    const dy = squad[i].y - place.y;
    if (dx * dx + dy * dy < least && squad[i] !== except) {
      least = dx * dx + dy * dy;
      best = squad[i];
    }
  }
  return best;
}

/** Whether a place is in the penalty area that a side defends. */
export const inBox = ({ pitch }: Sim, side: Side, place: Point): boolean =>
  -place.x * side.dir > pitch.length / 2 - pitch.boxLength && Math.abs(place.y) < pitch.boxWidth / 2;

/** Whether the whole of a ball at this place is over a line. */
export const isOut = ({ pitch }: Sim, place: Point): boolean =>
  Math.abs(place.x) > pitch.length / 2 + pitch.ballRadius || Math.abs(place.y) > pitch.width / 2 + pitch.ballRadius;

/** A bell-shaped chance with mean 0 and standard deviation 1. */
export const blur = ({ random }: Sim): number => (random.next() + random.next() + random.next() - 1.5) * 2;

export const chance = (sim: Sim, odds: number): boolean => sim.random.next() < odds;
