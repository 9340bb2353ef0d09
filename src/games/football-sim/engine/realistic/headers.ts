// A ball that arrives at head height.
import { between, nearest, signOf } from '../match/geometry.js';
import { anyBetween, chance } from '../match/luck.js';
import type { Match, Player } from '../match/state.js';
import { control, playFirstTime } from './decisions.js';
import { deflect, passesBy } from './deflections.js';
import { clear } from './kicks.js';
import { noteOffsides } from './offside.js';
import { BOX_EDGE_M, inBox } from './pitch.js';
import { callOffside, foul } from './referee.js';

/** An opponent within this of the ball jumps too, and wins it at these odds; more if he is defending his box. */
const CONTEST_M = 1.9;
const CHALLENGER_ODDS = 0.4;
const DEFENDING_BOX_ODDS = 0.172;
const ODDS_PER_SKILL = 0.12;
/** Centre-backs and strikers are the tallest, which is worth this much skill. */
const TALL_SKILL = 0.8;
const LANDING_S = 0.5;

/** The odds that a contest is a foul, that a foul is dangerous play, and that a defender risks one in his own box. */
const FOUL_ODDS = 0.1;
const DANGEROUS_ODDS = 0.08;
const IN_BOX_ODDS = 0.07;

/** The odds that the ball only glances off the winner's head, and between which offsets (see `deflect`). */
const GLANCE_ODDS = 0.08;
const CONTESTED_GLANCE_ODDS = 0.25;
/** A defender who is stretching to keep a cross from goal gets less on it. */
const STRETCHING_GLANCE_ODDS = 0.183;
const THICKEST_GLANCE = 0.55;

const leapOf = ({ tackling, job }: Player): number =>
  tackling + (job === 'centreBack' || job === 'striker' ? TALL_SKILL : 0);

function challengerWins(match: Match, first: Player, challenger: Player): boolean {
  const defending = (player: Player) => (inBox(player.side, match.ball) ? DEFENDING_BOX_ODDS : 0);
  const odds = CHALLENGER_ODDS + defending(challenger) - defending(first);
  return chance(match, odds + (leapOf(challenger) - leapOf(first)) * ODDS_PER_SKILL);
}

/** Either may push the other. Returns whether the referee saw a foul. */
function jostle(match: Match, winner: Player, loser: Player): boolean {
  if (!chance(match, FOUL_ODDS)) return false;
  const [offender, victim] = chance(match, 0.5) ? [winner, loser] : [loser, winner];
  if (inBox(offender.side, victim) && !chance(match, IN_BOX_ODDS)) return false;
  foul(match, offender, chance(match, DANGEROUS_ODDS) ? 'dangerous-play' : 'push', victim);
  return true;
}

/** Whoever wins it shoots, passes or clears with his head, unless he has the room to bring it down. */
export function contestHeader(match: Match, first: Player): void {
  const { ball, time } = match;
  const challenger = nearest(first.side.rival, ball.x, ball.y);
  const contested = between(challenger, ball) < CONTEST_M && time >= challenger.busyUntil;
  const [winner, loser] =
    contested && challengerWins(match, first, challenger) ? [challenger, first] : [first, challenger];
  if (winner.offside) return callOffside(match, winner);
  if (contested) loser.busyUntil = time + LANDING_S;
  if (contested && jostle(match, winner, loser)) return;

  const defendsGoal = -ball.x * winner.side.dir > BOX_EDGE_M && match.toucher.side !== winner.side;
  if (chance(match, (contested ? CONTESTED_GLANCE_ODDS : GLANCE_ODDS) + (defendsGoal ? STRETCHING_GLANCE_ODDS : 0))) {
    deflect(match, winner, signOf(passesBy(match, winner)) * anyBetween(match, THICKEST_GLANCE, 1));
    if (winner.side === match.attack) noteOffsides(match, winner);
  } else if (winner === winner.side.steered && match.play.person!.kick(match, winner)) return;
  else if (defendsGoal && contested) clear(match, winner);
  else if ((winner.side.human && !contested) || !playFirstTime(match, winner)) control(match, winner);
}
