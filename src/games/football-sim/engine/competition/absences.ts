// Who misses a match, and who plays in his place.
import { deriveSeed } from '../../../../core/random.js';
import type { PlayerSheet, TeamSheet } from '../types.js';
import { STARTERS } from './entrants.js';
import type { Incident } from './report.js';
import type { Absence } from './types.js';

const LONGEST_INJURY_MATCHES = 3;
/** How much worse than the man he replaces a stand-in is, when the bench has nobody. */
const STAND_IN_POINTS = 10;

/** By the player's index in his squad. */
export type Absentees = Map<number, Pick<Absence, 'reason' | 'matches'>>;

/** What one side's match left behind. Its `seed` decides how long an injury lasts. */
export interface Aftermath {
  incidents: Incident[];
  seed: number;
}

/** After these matches. A red card costs the next one, and so does every `yellowLimit`th yellow that led to no red. */
export function absenteesAfter(matches: readonly Aftermath[], yellowLimit: number): Absentees {
  const out: Absentees = new Map();
  const yellows: number[] = [];
  for (const { incidents, seed } of matches) {
    for (const [player, absence] of out) if (!--absence.matches) out.delete(player);
    const sentOff = incidents.filter(({ kind }) => kind === 'red').map(({ player }) => player);
    for (const { kind, player } of incidents) {
      const isCounted = kind === 'yellow' && !sentOff.includes(player);
      if (isCounted) yellows[player] = (yellows[player] ?? 0) + 1;
      const isBanned = kind === 'red' || (isCounted && yellows[player] % yellowLimit === 0);
      if (isBanned && !out.has(player)) out.set(player, { reason: 'suspended', matches: 1 });
      if (kind === 'injury')
        out.set(player, { reason: 'injured', matches: 1 + (deriveSeed(seed, player) % LONGEST_INJURY_MATCHES) });
    }
  }
  return out;
}

function standInFor({ position, rating }: PlayerSheet, taken: readonly PlayerSheet[]): PlayerSheet {
  let number = STARTERS + 1;
  while (taken.some((player) => player.number === number)) number++;
  const ability = Math.max(1, rating - STAND_IN_POINTS);
  const abilities = { pace: ability, passing: ability, shooting: ability, tackling: ability, keeping: ability };
  return { name: `#${number}`, number, position, rating: ability, ...abilities };
}

/** The team without its absentees. A starter's place goes to the best substitute in his position, or else to one who may play there. */
export function teamWithout(sheet: TeamSheet, absentees: Absentees): TeamSheet {
  const { players } = sheet;
  let bench = players.filter((_, i) => i >= STARTERS && !absentees.has(i));
  const eleven: PlayerSheet[] = [];
  for (const [i, starter] of players.slice(0, STARTERS).entries()) {
    const { position } = starter;
    const isSuited = (player: PlayerSheet) => Number(player.position === position);
    const [best] = bench
      .filter((player) => (player.position === 'goalkeeper') === (position === 'goalkeeper'))
      .sort((a, b) => isSuited(b) - isSuited(a) || b.rating - a.rating);
    const chosen = absentees.has(i) ? (best ?? standInFor(starter, [...players, ...eleven])) : starter;
    bench = bench.filter((player) => player !== chosen);
    eleven.push({ ...chosen, position });
  }
  return { ...sheet, players: [...eleven, ...bench] };
}
