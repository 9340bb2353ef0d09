// The sides of a competition.
import { InputError, messageOf, refuse, show } from '../../../../core/InputError.js';
import { isObject, type Fields } from '../../../../core/json.js';
import { plain } from '../teams/fields.js';
import { readTeams, withBench } from '../teams/read.js';
import type { PlayerSheet, TeamSheet } from '../types.js';
import { keyOf, MAX_SIDES } from './names.js';

export const STARTERS = 11;

const ABILITIES = ['rating', 'pace', 'passing', 'shooting', 'tackling', 'keeping'];

/** For the sides that name no colours, in turn. */
const SHIRTS = 'red blue gold green purple orange skyblue claret white teal pink navy lime brown silver black'.split(
  ' ',
);

export interface Entrant {
  sheet: TeamSheet;
  /** Whether it, or any of its players, was given a rating. */
  rated: boolean;
  /** Its own, or else its starters' mean ability. */
  rating: number;
}

/** A field that is set, however its name is spelt. */
const fieldOf = (fields: unknown, isWanted: (name: string) => boolean): unknown =>
  isObject(fields)
    ? Object.entries(fields).find(([name, value]) => isWanted(plain(name)) && (value ?? '') !== '')?.[1]
    : undefined;

const hasRating = (fields: unknown): boolean => fieldOf(fields, (name) => ABILITIES.includes(name)) !== undefined;

function sheetOf(team: unknown, where: string): TeamSheet {
  try {
    return readTeams({ home: team }, 'teams').home;
  } catch (error) {
    throw new InputError('teams', messageOf(error).replace(/^teams: home/, where));
  }
}

function readEntrant(raw: unknown, index: number): Entrant {
  const where = `team ${index + 1}`;
  const given = typeof raw === 'string' ? { name: raw } : raw;
  if (!isObject(given)) return refuse('teams', `${where}: ${show(raw)} is not a name or a team`);
  if (!`${fieldOf(given, (name) => name === 'name') ?? ''}`.trim()) refuse('teams', `${where} has no name`);
  const hasKit = fieldOf(given, (name) => name.startsWith('colo')) !== undefined;
  const team: Fields = hasKit ? given : { ...given, colors: SHIRTS[index % SHIRTS.length] };
  const sheet = sheetOf(team, where);
  const players = (fieldOf(given, (name) => name === 'players') ?? []) as unknown[];
  const rated = hasRating(given) || players.some(hasRating);
  const rating = hasRating(given) ? sheet.rating : strengthOf(sheet);
  if (players.length) return { sheet, rated, rating };
  // A real club's goals must not go to invented names.
  const numbered = withBench('home', sheet).players.map((player) => ({ ...player, name: `#${player.number}` }));
  return { sheet: { ...sheet, players: numbered }, rated, rating };
}

export function readEntrants(raw: unknown): Entrant[] {
  if (!Array.isArray(raw)) return refuse('teams', `${show(raw)} is not a list of sides`);
  if (raw.length < 2 || raw.length > MAX_SIDES) refuse('teams', `has ${raw.length} sides; use 2 to ${MAX_SIDES}`);
  const entrants = raw.map(readEntrant);
  const keys = entrants.map(({ sheet }) => keyOf(sheet.name));
  const twice = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (twice >= 0) refuse('teams', `team ${twice + 1}: ${show(entrants[twice].sheet.name)} is listed twice`);
  return entrants;
}

const abilityOf = ({ position, pace, passing, shooting, tackling, keeping }: PlayerSheet): number =>
  position === 'goalkeeper' ? keeping : (pace + passing + shooting + tackling) / 4;

/** The starters' mean ability. */
export const strengthOf = ({ players }: TeamSheet): number =>
  players.slice(0, STARTERS).reduce((sum, player) => sum + abilityOf(player), 0) / STARTERS;
