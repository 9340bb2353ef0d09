import { InputError, messageOf, refuse, show } from '../../../../core/InputError.js';
import { own, sameJson } from '../../../../core/json.js';
import { range } from '../../../../core/math.js';
import { decimal, integer, keyword, structured, text, type Parsed, type Parser } from '../../../../core/options.js';
import type { Both, PlayerSheet, Role, TeamId, TeamSheet } from '../types.js';
import { CRESTS } from './crests.js';
import { plain, readFields } from './fields.js';
import { DEFAULT_KITS, kitAgainst, readKit, type Kit } from './kits.js';
import { placesOf, readFormation } from './formation.js';
import { lineUp } from './lineup.js';
import { readPosition, ROLES } from './positions.js';

export const MAX_PLAYERS = 40;
/** Shirt numbers have up to three digits. */
export const NUMBERS = 1000;
const DEFAULT_RATING = 70;
const DEFAULT_LINES = [4, 3, 3];
const TACTIC_WORDS = { low: 0.15, medium: 0.5, high: 0.85 };

/** For a team that lists nobody. */
const NAMES = {
  home: 'Alder Birch Cedar Elm Hazel Larch Maple Oak Pine Rowan Willow',
  away: 'Crane Dove Finch Hawk Heron Jay Kite Lark Robin Swift Wren',
};
const BENCH_NAMES = {
  home: 'Aspen Beech Holly Laurel Poplar Spruce Yew',
  away: 'Egret Falcon Ibis Martin Plover Raven Teal',
};
export const BENCH_ROLES: Role[] = [
  'forward',
  'midfielder',
  'forward',
  'midfielder',
  'defender',
  'defender',
  'goalkeeper',
];

const name = text(60);
const ability = decimal(1, 99);
const tactic: Parser<number> = (raw, field) =>
  decimal(
    0,
    1,
    'low, medium, high or a number',
  )(own(TACTIC_WORDS, typeof raw === 'string' ? plain(raw) : '') ?? raw, field);

export const PLAYER = {
  name,
  number: integer(0, NUMBERS - 1),
  position: readPosition,
  rating: ability,
  pace: ability,
  passing: ability,
  shooting: ability,
  tackling: ability,
  keeping: ability,
};

/** A bare name is enough for a team or a player, and messages use the name if there is one. */
function readNamed<Table extends Record<string, Parser<unknown>>>(table: Table, raw: unknown, where: string) {
  const fields = typeof raw === 'string' ? { name: raw } : raw;
  const label = Object.entries(fields ?? {}).find(([key]) => plain(key) === 'name')?.[1];
  return readFields(table, fields, label ? `${where} (${show(label)})` : where);
}

export const TACTICS = { pressing: tactic, lineHeight: tactic, directness: tactic };

export const TEAM = {
  name,
  colors: readKit,
  crest: keyword(CRESTS),
  style: text(120),
  formation: readFormation,
  tactics: (raw: unknown, field: string) => readFields(TACTICS, raw, field),
  rating: ability,
  players: (raw: unknown, field: string) =>
    Array.isArray(raw) && raw.length <= MAX_PLAYERS
      ? raw.map((player, i) => readNamed(PLAYER, player ?? {}, `${field.slice(0, -1)} ${i + 1}`))
      : refuse(field, `${show(raw)} is not a list of up to ${MAX_PLAYERS} players`),
};

type GivenTeam = Parsed<typeof TEAM>;

/** The formation that the first eleven's positions make, if they make one. */
function linesFrom(players: Parsed<typeof PLAYER>[]): number[] {
  const first = players.filter(({ position }) => !position?.bench).slice(0, 11);
  const counts = ROLES.slice(1).map((role) => first.filter(({ position }) => position?.role === role).length);
  return counts[0] + counts[1] + counts[2] === 10 && !counts.includes(0) ? counts : DEFAULT_LINES;
}

/** Each ability that is left out is the player's rating, or else the team's. */
function sheetOf(given: Partial<PlayerSheet>, number: number, position: Role, teamRating: number): PlayerSheet {
  const { rating = teamRating } = given;
  const abilities = { pace: rating, passing: rating, shooting: rating, tackling: rating, keeping: rating };
  return { name: `#${number}`, number, position, rating, ...abilities, ...given };
}

function fillIn(id: TeamId, given: GivenTeam, colors: Kit): TeamSheet {
  const { name = id === 'home' ? 'Home' : 'Away', rating: teamRating = DEFAULT_RATING, players = [] } = given;
  const lines = given.formation ?? linesFrom(players);
  const places = placesOf(lines);
  const free = range(100).filter((number) => number && !players.some((player) => player.number === number));
  const listed: typeof players = players.length
    ? lineUp(players, lines)
    : NAMES[id].split(' ').map((name) => ({ name }));
  const sheets = listed.map(({ position, ...player }, i) => {
    const role = places[i]?.role ?? position?.role ?? 'midfielder';
    return sheetOf(player, player.number ?? free.shift()!, role, teamRating);
  });
  const tactics = { pressing: 0.5, lineHeight: 0.5, directness: 0.5, ...given.tactics };
  const extras = { ...(given.crest && { crest: given.crest }), ...(given.style && { style: given.style }) };
  return { name, colors, ...extras, formation: lines.join('-'), tactics, rating: teamRating, players: sheets };
}

/**
 * Gives substitutes to a team that has the default eleven. `readTeams` leaves them out because stored matches are
 * matched to a page by what it returns, which must not change between releases.
 */
export function withBench(id: TeamId, team: TeamSheet): TeamSheet {
  const { players, rating } = team;
  if (players.map(({ name }) => name).join(' ') !== NAMES[id]) return team;
  const lastNumber = Math.max(...players.map(({ number }) => number));
  const bench = BENCH_NAMES[id]
    .split(' ')
    .map((name, i) => sheetOf({ name }, (lastNumber + 1 + i) % NUMBERS, BENCH_ROLES[i], rating));
  return { ...team, players: [...players, ...bench] };
}

/** Whether a team is the one that stands in when none is given. Its kit may have changed for a clash. */
export function isUnnamed(id: TeamId, team: TeamSheet): boolean {
  return sameJson(withBench(id, fillIn(id, {}, team.colors)), team) && !hasOwnKit(id, team);
}

const hasOwnKit = (id: TeamId, { colors }: TeamSheet): boolean => !colors.includes(DEFAULT_KITS[id][0]);

/** Takes away what `withBench` gave. */
export function withoutBench(id: TeamId, team: TeamSheet): TeamSheet {
  const eleven = { ...team, players: team.players.slice(0, -BENCH_ROLES.length) };
  return sameJson(withBench(id, eleven), team) ? eleven : team;
}

/** Reads the teams and fills in all that they leave out. Given its own result, it returns the same. */
export const readTeams: Parser<Both<TeamSheet>> = (raw, field) => {
  const team = (value: unknown, where: string) => readNamed(TEAM, value, where);
  const input = structured(raw, field);
  try {
    const { home = {}, away = {} } = readFields({ home: team, away: team }, input, '');
    let homeKit = home.colors ?? DEFAULT_KITS.home;
    const awayKit = away.colors ?? DEFAULT_KITS.away;
    // The visitors change, unless only they have chosen their colours.
    if (away.colors && !home.colors) homeKit = kitAgainst(homeKit, awayKit);
    return { home: fillIn('home', home, [...homeKit]), away: fillIn('away', away, kitAgainst(awayKit, homeKit)) };
  } catch (error) {
    // The error's field is the input's name; the place inside it belongs in the message.
    throw new InputError(field, messageOf(error).replace(/^:? /, ''));
  }
};
