// Who is on the pitch, and how good they are.
import { clamp } from '../../../../core/math.js';
import { linesOut } from '../manager/fit.js';
import { isQuick } from '../readings.js';
import { linesOf, placesOf } from '../teams/formation.js';
import type { PlayerSheet, Role } from '../types.js';
import { record } from './events.js';
import { blur } from './luck.js';
import { Player, TEAM_SIZE, type Match, type Side } from './state.js';

/** The rating whose skill is 0, and the points that add `tuning.skillWeight` to it. */
const ORDINARY_RATING = 70;
const RATING_SPAN = 30;

/** The skill that a difficulty adds to the side that a person plays against, and that a home crowd adds. */
const REALISTIC_EDGES = { easy: -1.5, medium: -0.75, hard: 0.9 };
const CLASSIC_EDGES = { easy: -1.2, medium: 0.7, hard: 1.9 };
const HOME_EDGE = 0.05;
/** In a watched match, how far a side's form on the day strays from its ratings, as a standard deviation. */
const FORM_SKILL = 0.05;

/** The share of speed that a unit of skill adds. On a real pitch, sprints stay between 7 and 9 m/s. */
const PACE_PER_SKILL = 0.06;
const LEAST_PACE = 0.89;
const MOST_PACE = 1.08;
const SPRINT_MPS: Record<Role, number> = { goalkeeper: 7.9, defender: 8, midfielder: 7.9, forward: 8.2 };
const CLASSIC_PACE_PER_SKILL = 0.08;
const CLASSIC_PX_PER_S: Record<Role, number> = { goalkeeper: 90, defender: 120, midfielder: 138, forward: 150 };

export const MOST_CHANGES = 5;
/** The skill that a player loses for each line between his position and his place. */
const OUT_OF_POSITION_SKILL = 0.2;
/** The skill that a substitute would gain against opponents with no stamina left, and the most that he does. */
const LIFT_SKILL = 2;
const MOST_LIFT_SKILL = 0.4;

function edgeOf({ definition, pitch }: Match, side: Side): number {
  const edges = pitch.walls ? CLASSIC_EDGES : REALISTIC_EDGES;
  const opponent = side.rival.human && !side.human ? edges[definition.difficulty] : 0;
  return opponent + (definition.homeAdvantage && side.id === 'home' ? HOME_EDGE : 0);
}

function topSpeedOf({ pitch }: Match, role: Role, pace: number): number {
  if (pitch.walls) return CLASSIC_PX_PER_S[role] * Math.max(LEAST_PACE, 1 + pace * CLASSIC_PACE_PER_SKILL);
  return SPRINT_MPS[role] * clamp(1 + pace * PACE_PER_SKILL, LEAST_PACE, MOST_PACE);
}

/** Works out what a player can do in the place that he has. */
export function setAbilities(match: Match, player: Player): void {
  const { sheet, side } = player;
  const skill = (ability: number) =>
    ((ability - ORDINARY_RATING) / RATING_SPAN) * match.tuning.skillWeight + side.edge + player.lift;
  const lost = match.features.managers ? linesOut(sheet.position, player) * OUT_OF_POSITION_SKILL : 0;
  player.topSpeed = topSpeedOf(match, player.role, skill(sheet.pace));
  player.passing = skill(sheet.passing) - lost;
  // Fresh legs make nobody a better finisher.
  player.shooting = skill(sheet.shooting) - lost - player.lift;
  player.tackling = skill(sheet.tackling) - lost;
  player.keeping = skill(sheet.keeping) - lost;
}

/** Gives a place in the team to a fresh player. */
export function enlist(match: Match, player: Player, sheet: PlayerSheet): void {
  player.sheet = sheet;
  setAbilities(match, player);
  player.stamina = 1;
  player.fouls = 0;
  player.booked = player.injured = false;
}

export function fieldTeams(match: Match): void {
  for (const side of match.sides) {
    side.edge = edgeOf(match, side) + (isQuick(match) ? 0 : blur(match) * FORM_SKILL);
    side.squad = placesOf(linesOf(side.team.formation)).map((place, i) => {
      const player = Object.assign(new Player(side, side.team.players[i]), place, { place: i });
      enlist(match, player, player.sheet);
      side.quality += (player.passing + player.tackling) / 2 / TEAM_SIZE;
      return player;
    });
  }
  match.players = match.sides.flatMap((side) => side.squad);
}

const tirednessOf = ({ squad }: Side): number =>
  squad.reduce((sum, { stamina }) => sum + 1 - stamina, 0) / squad.length;

export function substitute(match: Match, player: Player, sheet: PlayerSheet): void {
  const { side } = player;
  const { name, number } = player.sheet;
  side.bench = side.bench.filter((other) => other !== sheet);
  side.substitutions++;
  if (match.features.freshLegs) player.lift = Math.min(MOST_LIFT_SKILL, tirednessOf(side.rival) * LIFT_SKILL);
  enlist(match, player, sheet);
  record(match, 'substitution', player, { replaces: name, replacesNumber: number });
}

export const isKeeper = ({ position }: PlayerSheet) => position === 'goalkeeper';

/** Replaces a player who cannot go on, if the side has a change left and somebody to bring on. */
export function replace(match: Match, player: Player): void {
  const { bench, substitutions, keeper } = player.side;
  const able = bench.filter((sheet) => isKeeper(sheet) === (player === keeper));
  const sheet = able.find(({ position }) => position === player.role) ?? able[0];
  if (sheet && substitutions < MOST_CHANGES) substitute(match, player, sheet);
}
