// Who is on the pitch, and how good they are.
import { clamp } from '../../../../core/math.js';
import { deriveSeed } from '../../../../core/random.js';
import { isQuick } from '../readings.js';
import { linesOf, placesOf } from '../teams/formation.js';
import type { PlayerSheet, Role } from '../types.js';
import { record } from './events.js';
import { bestOf } from './geometry.js';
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

/** When each substitution is due, as a share of the match, and by how much more a manager may put it off. */
const CHANGES_DUE_SHARE = [0.62, 0.66, 0.74, 0.8, 0.87];
const CHANGE_DELAY_SHARE = 0.08;
/** A side that is chasing the match changes this much sooner. */
const CHANGE_HASTE_SHARE = 0.03;
/** In choosing who goes off, a yellow card counts as much as this loss of stamina. */
const BOOKED_STAMINA = 0.05;

function edgeOf({ definition, pitch }: Match, side: Side): number {
  const edges = pitch.walls ? CLASSIC_EDGES : REALISTIC_EDGES;
  const opponent = side.rival.human && !side.human ? edges[definition.difficulty] : 0;
  return opponent + (definition.homeAdvantage && side.id === 'home' ? HOME_EDGE : 0);
}

function topSpeedOf({ pitch }: Match, role: Role, pace: number): number {
  if (pitch.walls) return CLASSIC_PX_PER_S[role] * Math.max(LEAST_PACE, 1 + pace * CLASSIC_PACE_PER_SKILL);
  return SPRINT_MPS[role] * clamp(1 + pace * PACE_PER_SKILL, LEAST_PACE, MOST_PACE);
}

/** Gives a place in the team to a fresh player. */
function enlist(match: Match, player: Player, sheet: PlayerSheet): void {
  const skill = (ability: number) =>
    ((ability - ORDINARY_RATING) / RATING_SPAN) * match.tuning.skillWeight + player.side.edge;
  player.sheet = sheet;
  player.topSpeed = topSpeedOf(match, player.role, skill(sheet.pace));
  player.passing = skill(sheet.passing);
  player.shooting = skill(sheet.shooting);
  player.tackling = skill(sheet.tackling);
  player.keeping = skill(sheet.keeping);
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

function substitute(match: Match, player: Player, sheet: PlayerSheet): void {
  const { side } = player;
  const { name, number } = player.sheet;
  side.bench = side.bench.filter((other) => other !== sheet);
  side.substitutions++;
  enlist(match, player, sheet);
  record(match, 'substitution', player, { replaces: name, replacesNumber: number });
}

const isKeeper = ({ position }: PlayerSheet) => position === 'goalkeeper';

/** Replaces a player who cannot go on, if the side has a change left and somebody to bring on. */
export function replace(match: Match, player: Player): void {
  const { bench, substitutions, keeper } = player.side;
  const able = bench.filter((sheet) => isKeeper(sheet) === (player === keeper));
  const sheet = able.find(({ position }) => position === player.role) ?? able[0];
  if (sheet && substitutions < CHANGES_DUE_SHARE.length) substitute(match, player, sheet);
}

function isChangeDue({ definition, clock, sides }: Match, side: Side): boolean {
  const whim = deriveSeed(definition.seed, 1 + sides.indexOf(side)) / 0x100000000;
  const planned = CHANGES_DUE_SHARE[side.substitutions] ?? Infinity;
  return (
    clock / (definition.minutes * 60) >= planned + whim * CHANGE_DELAY_SHARE - side.plan.urgency * CHANGE_HASTE_SHARE
  );
}

/** At a stoppage the injured go off, and when a change is due, the next substitute replaces the most tired in his role. */
export function makeChanges(match: Match, side: Side): void {
  for (const player of side.squad) if (player.injured) replace(match, player);
  while (isChangeDue(match, side)) {
    const sheet = side.bench.find((each) => !isKeeper(each));
    if (!sheet) return;
    const starters = side.squad.slice(1).filter((player) => side.team.players.indexOf(player.sheet) < TEAM_SIZE);
    const alike = starters.filter((player) => player.role === sheet.position);
    if (!starters.length) return;
    const weariness = (player: Player) => (player.booked ? BOOKED_STAMINA : 0) - player.stamina;
    substitute(match, bestOf(alike.length ? alike : starters, weariness), sheet);
  }
}
