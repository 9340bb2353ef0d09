import type { Body, Point } from '../simTypes.js';
import type { Player, Side } from './state.js';

/** Never quite zero, so that it is safe to divide by. */
export const distance = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy + 1e-12);

export const between = (a: Point, b: Point): number => distance(a.x - b.x, a.y - b.y);

export const speedOf = (body: Body): number => distance(body.vx, body.vy);

/** 0 at `from` and 1 at `to`, in a straight line between them and level beyond. `from` may be the greater. */
export function ramp(value: number, from: number, to: number): number {
  const part = (value - from) / (to - from);
  if (part < 0) return 0;
  return part > 1 ? 1 : part;
}

/** -1 or 1, never 0. */
export const signOf = (value: number): number => (value < 0 ? -1 : 1);

/** The outfield player of a side who is nearest to a place, other than `except`. */
export function nearest({ squad }: Side, x: number, y: number, except?: Player | null): Player {
  let best = squad[1];
  let least = Infinity;
  for (let i = 1; i < squad.length; i++) {
    const dx = squad[i].x - x;
    const dy = squad[i].y - y;
    if (dx * dx + dy * dy < least && squad[i] !== except) {
      least = dx * dx + dy * dy;
      best = squad[i];
    }
  }
  return best;
}

/** How far a place is from a side's nearest outfield player. */
export function roomFrom(side: Side, x: number, y: number): number {
  const player = nearest(side, x, y);
  return distance(player.x - x, player.y - y);
}

/** The item with the highest score; of equals, the first. */
export const bestOf = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));

export function runTo(player: Player, x: number, y: number, speed: number): void {
  player.tx = x;
  player.ty = y;
  player.effort = speed;
}

/** Puts a body somewhere at rest, with no movement to draw on the way. */
export function placeAt(body: Body, x: number, y: number): void {
  body.x = body.px = x;
  body.y = body.py = y;
  body.vx = body.vy = 0;
}
