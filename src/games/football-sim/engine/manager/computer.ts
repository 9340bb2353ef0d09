// How the computer manages a side.
import { clamp } from '../../../../core/math.js';
import { deriveSeed } from '../../../../core/random.js';
import { record } from '../match/events.js';
import { bestOf } from '../match/geometry.js';
import { isKeeper, replace, substitute } from '../match/squad.js';
import { TEAM_SIZE, type Match, type Player, type Side } from '../match/state.js';
import { leadOf } from '../readings.js';
import { linesOf } from '../teams/formation.js';
import type { Approach } from '../types.js';
import { changeFormation } from './arrange.js';

/** When each substitution is due, as a share of the match, and by how much more a manager may put it off. */
const CHANGES_DUE_SHARE = [0.62, 0.66, 0.74, 0.8, 0.87];
const CHANGE_DELAY_SHARE = 0.08;
/** A side that is chasing the match changes this much sooner. */
const CHANGE_HASTE_SHARE = 0.03;
/** In choosing who goes off, a yellow card counts as much as this loss of stamina. */
const BOOKED_STAMINA = 0.05;

/** From these shares of the match, a side goes after a deficit and protects a lead, unless the gap is wider than this. */
const CHASES_FROM_SHARE = 0.76;
const PROTECTS_FROM_SHARE = 0.88;
const WIDEST_GAP = 2;
/** What each approach adds to the side's own pressing and line. */
const TACTICS_SHIFT: Record<Approach, number> = { usual: 0, chase: 0.3, protect: -0.15 };
/** To chase a match, a side with fewer forwards than this sends one more up. */
const MOST_FORWARDS = 3;

const shareGone = ({ clock, definition }: Match): number => clock / (definition.minutes * 60);

function isChangeDue(match: Match, side: Side): boolean {
  const whim = deriveSeed(match.definition.seed, 1 + match.sides.indexOf(side)) / 0x100000000;
  const planned = CHANGES_DUE_SHARE[side.substitutions] ?? Infinity;
  return shareGone(match) >= planned + whim * CHANGE_DELAY_SHARE - side.plan.urgency * CHANGE_HASTE_SHARE;
}

/** When a change is due, the next substitute replaces the most tired starter in his role, up to `most` changes in all. */
export function makePlannedChanges(match: Match, side: Side, most = Infinity): void {
  while (side.substitutions < most && isChangeDue(match, side)) {
    const sheet = side.bench.find((each) => !isKeeper(each));
    if (!sheet) return;
    const starters = side.squad.slice(1).filter((player) => side.team.players.indexOf(player.sheet) < TEAM_SIZE);
    const alike = starters.filter((player) => player.role === sheet.position);
    if (!starters.length) return;
    const weariness = (player: Player) => (player.booked ? BOOKED_STAMINA : 0) - player.stamina;
    substitute(match, bestOf(alike.length ? alike : starters, weariness), sheet);
  }
}

function approachOf(match: Match, side: Side): Approach {
  const lead = leadOf(match, side);
  if (!lead || Math.abs(lead) > WIDEST_GAP) return 'usual';
  if (lead < 0) return shareGone(match) < CHASES_FROM_SHARE ? 'usual' : 'chase';
  return shareGone(match) < PROTECTS_FROM_SHARE ? 'usual' : 'protect';
}

/** The same formation with one more forward, who comes from the fullest of the other lines. */
function bolder(formation: string): string {
  const lines = linesOf(formation);
  const front = lines.length - 1;
  if (!front || lines[front] >= MOST_FORWARDS) return formation;
  lines[lines.lastIndexOf(Math.max(...lines.slice(0, front)), front - 1)]--;
  lines[front]++;
  return lines.join('-');
}

function reviewTactics(match: Match, side: Side): void {
  const approach = approachOf(match, side);
  if (approach === side.approach) return;
  const { tactics, formation } = side.team;
  const shifted = (setting: number) => clamp(setting + TACTICS_SHIFT[approach], 0, 1);
  side.approach = approach;
  side.tactics = {
    pressing: shifted(tactics.pressing),
    lineHeight: shifted(tactics.lineHeight),
    directness: approach === 'chase' ? shifted(tactics.directness) : tactics.directness,
  };
  changeFormation(match, side, approach === 'chase' ? bolder(formation) : formation);
  record(match, 'tactics', undefined, { team: side.id, formation: side.formation, approach });
}

/** At a stoppage the injured go off, the changes that are due are made, and the tactics follow the score. */
export function manageByComputer(match: Match, side: Side): void {
  for (const player of side.squad) if (player.injured) replace(match, player);
  makePlannedChanges(match, side);
  if (match.features.computerManages && !match.pitch.walls) reviewTactics(match, side);
}
