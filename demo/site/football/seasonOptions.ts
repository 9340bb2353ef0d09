// Two spreadsheets and a few choices, as a competition's options.
import { createCompetition, parseClubs, parseFixtures, standings } from 'arcade-elements/football-sim/engine';
import type { CompetitionOptions, Fixture, TeamInput } from 'arcade-elements/football-sim/engine';
import type { Attributes } from '../games.js';
import { formatJson } from '../json.js';
import { FIXTURES, SQUADS } from './seasonExample.js';

export interface Season {
  options: CompetitionOptions;
  /** What embeds it. */
  attributes: Attributes;
  /** What was read, in a line. */
  summary: string;
}

const isSameName = (a: string, b: string) =>
  !a.localeCompare(b, 'en', { sensitivity: 'base', ignorePunctuation: true });

/** Squads that cover all the sides settle their names. Otherwise the fixtures do. */
function fixturesOf(text: string, clubs: TeamInput[]): Fixture[] {
  try {
    return parseFixtures(text, clubs);
  } catch {
    return parseFixtures(text);
  }
}

/** The engine names the likeliest side when it refuses a match of this one. */
function refuseStranger(name: string, sides: string[]): never {
  let hint = '';
  try {
    createCompetition({ teams: sides, fixtures: [{ home: name, away: sides[0], score: null }] });
  } catch (error) {
    hint = /; did you mean .*/.exec((error as Error).message)?.[0] ?? '';
  }
  throw new Error(name ? `teams: "${name}" is not in the fixtures${hint}` : 'teams: need a column that names the team');
}

/** A side without a squad stands under its name alone. */
function withOtherSides(clubs: TeamInput[], fixtures: Fixture[]): (TeamInput | string)[] {
  const sides = standings(fixtures).map(({ team }) => team);
  const stranger = clubs.find(({ name = '' }) => !sides.some((side) => isSameName(side, name)));
  if (stranger) refuseStranger(stranger.name ?? '', sides);
  return sides.sort().map((side) => clubs.find(({ name }) => isSameName(side, name!)) ?? side);
}

/** The example's squads go only with its fixtures. */
export function sheetsOf({ fixtures, squads }: Attributes): { fixtures: string; squads: string } {
  return { fixtures: fixtures ?? FIXTURES, squads: squads ?? (fixtures === undefined ? SQUADS : '') };
}

/** Throws a message that starts with `fixtures` or `teams`, and names the row. */
export function seasonOf(settings: Attributes): Season {
  const { format = 'league', ties, legs, seed = '1' } = settings;
  const sheets = sheetsOf(settings);
  const clubs = sheets.squads.trim() ? parseClubs(sheets.squads) : [];
  const fixtures = sheets.fixtures.trim() ? fixturesOf(sheets.fixtures, clubs) : undefined;
  const teams = fixtures && clubs.length ? withOtherSides(clubs, fixtures) : clubs;
  const attributes = {
    format,
    ...(legs && { legs }),
    ...(ties && { ties }),
    seed,
    ...(teams.length > 0 && { teams: formatJson(teams) }),
    ...(fixtures && { fixtures: `[\n${fixtures.map((fixture) => `  ${JSON.stringify(fixture)}`).join(',\n')}\n]` }),
  };
  const options = attributes as CompetitionOptions;
  const { matches, tables, bracket } = createCompetition(options).state;
  const sides = tables.flatMap(({ rows }) => rows).length || bracket.length + 1;
  const played = matches.filter(({ score }) => score).length;
  const added = fixtures && !bracket.length ? matches.length - fixtures.length : 0;
  const rest = added ? `, of which ${added} were added to make a whole season` : '';
  return {
    options,
    attributes,
    summary: `${sides} sides. Before you play: ${played} matches played and ${matches.length - played} to come${rest}.`,
  };
}
