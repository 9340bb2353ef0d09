import { InputError, messageOf, refuse, show } from '../../../../../core/InputError.js';
import { own } from '../../../../../core/json.js';
import { range } from '../../../../../core/math.js';
import { decimal, integer, structured, text, type Parsed, type Parser } from '../../../../../core/options.js';
import type { Both, PlayerSheet, TeamId, TeamSheet } from '../types.js';
import { plain, readFields } from './fields.js';
import { DEFAULT_KITS, kitAgainst, readKit, type Kit } from './kits.js';
import { lineUp, placesOf, readFormation, readPosition, roleOf, ROLES } from './lineup.js';

const MAX_PLAYERS = 40;

/** For a team that lists nobody. */
const NAMES = {
  home: 'Alder Birch Cedar Elm Hazel Larch Maple Oak Pine Rowan Willow',
  away: 'Crane Dove Finch Hawk Heron Jay Kite Lark Robin Swift Wren',
};

const name = text(60);
const ability = decimal(1, 99);
const tactic: Parser<number> = (raw, field) =>
  decimal(
    0,
    1,
    'low, medium, high or a number',
  )(own({ low: 0.15, medium: 0.5, high: 0.85 }, typeof raw === 'string' ? plain(raw) : '') ?? raw, field);

const PLAYER = {
  name,
  number: integer(0, 999),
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

const TEAM = {
  name,
  colors: readKit,
  formation: readFormation,
  tactics: (raw: unknown, field: string) =>
    readFields({ pressing: tactic, lineHeight: tactic, directness: tactic }, raw, field),
  rating: ability,
  players: (raw: unknown, field: string) =>
    Array.isArray(raw) && raw.length <= MAX_PLAYERS
      ? raw.map((player, i) => readNamed(PLAYER, player ?? {}, `${field.slice(0, -1)} ${i + 1}`))
      : refuse(field, `${show(raw)} is not a list of up to ${MAX_PLAYERS} players`),
};

function fillIn(id: TeamId, given: Parsed<typeof TEAM>, colors: Kit): TeamSheet {
  const { name = id === 'home' ? 'Home' : 'Away', rating: teamRating = 70, players = [] } = given;
  const counts = ROLES.slice(1).map(
    (role) => players.slice(0, 11).filter(({ position }) => position && roleOf(position) === role).length,
  );
  const lines =
    given.formation ?? (counts[0] + counts[1] + counts[2] === 10 && !counts.includes(0) ? counts : [4, 3, 3]);
  const places = placesOf(lines);
  const free = range(100).filter((number) => number && !players.some((player) => player.number === number));
  const sheets = lineUp(players, lines).map(({ position, ...player }, i): PlayerSheet => {
    const { rating = teamRating, number = free.shift()! } = player;
    return {
      name: players.length ? `#${number}` : NAMES[id].split(' ')[i],
      number,
      position: places[i]?.role ?? (position ? roleOf(position) : ROLES[2]),
      rating,
      pace: rating,
      passing: rating,
      shooting: rating,
      tackling: rating,
      keeping: rating,
      ...player,
    };
  });
  const tactics = { pressing: 0.5, lineHeight: 0.5, directness: 0.5, ...given.tactics };
  return { name, colors, formation: lines.join('-'), tactics, rating: teamRating, players: sheets };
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
