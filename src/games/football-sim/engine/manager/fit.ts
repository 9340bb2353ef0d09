// How well a player suits a place in the team.
import type { Place } from '../teams/formation.js';
import { ROLES } from '../teams/positions.js';
import type { Role } from '../types.js';

/** A keeper out of goal, or anybody else in it, is as lost as if he were this many lines from his own. */
const WRONG_KEEPER_LINES = 4;

/** How many lines a place is from a player's own position. A wing is shared by the two lines that meet on it. */
export function linesOut(position: Role, { role, job }: Pick<Place, 'role' | 'job'>): number {
  if (position === role) return 0;
  if (position === 'goalkeeper' || role === 'goalkeeper') return WRONG_KEEPER_LINES;
  if (job === 'winger' && position !== 'defender') return 0;
  if (job === 'fullBack' && position === 'defender') return 0;
  return Math.abs(ROLES.indexOf(position) - ROLES.indexOf(role));
}
