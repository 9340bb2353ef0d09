// What an assistant would point out, from the match's own figures.
import type { Phrase } from '../../../shell/index.js';
import { bestOf } from '../engine/match/geometry.js';
import type { Match, Side } from '../engine/match/state.js';
import { statsOf } from '../engine/readings.js';

const MOST_SHOWN = 3;

/** Shares say little until there have been this many passes. */
const ENOUGH_PASSES = 30;
export const TIRED_STAMINA = 0.75;
const LOPSIDED_POSSESSION_POINTS = 8;
const POOR_COMPLETION = 0.76;
const CLEAR_XG_LEAD = 0.4;
const MANY_SHOTS = 3;
const MANY_OFFSIDES = 3;
/** A tactic is worth a remark when it is this far from the middle. */
const MARKED_TACTIC = 0.25;

type Observer = (match: Match, side: Side) => Phrase | false | undefined;

const percent = (share: number): number => Math.round(share * 100);

const tiredness: Observer = (_, { squad }) => {
  const { sheet, stamina } = bestOf(squad, (player) => -player.stamina);
  return stamina < TIRED_STAMINA && ['see_tired', { player: sheet.name, percent: percent(stamina) }];
};

const discipline: Observer = (_, { squad }) => {
  const player = squad.find(({ booked, fouls }) => booked && fouls > 1);
  return player && ['see_booked', { player: player.sheet.name, fouls: player.fouls }];
};

const chances: Observer = (_, { totals, rival }) => {
  const lead = totals.xg - rival.totals.xg;
  const shots = { own: totals.shots, other: rival.totals.shots };
  return Math.abs(lead) > CLEAR_XG_LEAD && [lead > 0 ? 'see_chances_ours' : 'see_chances_theirs', shots];
};

const dangerMan: Observer = ({ events }, { rival }) => {
  const shots = events.filter(({ kind, team }) => kind === 'shot' && team === rival.id);
  const shotsBy = (number: number) => shots.filter((shot) => shot.number === number).length;
  const { name, number } = bestOf(rival.squad, ({ sheet }) => shotsBy(sheet.number)).sheet;
  return shotsBy(number) >= MANY_SHOTS && ['see_danger', { player: name, shots: shotsBy(number) }];
};

const passing: Observer = (match, side) => {
  const { passes, passesCompleted, possession } = statsOf(side, match);
  if (passes < ENOUGH_PASSES) return false;
  if (passesCompleted < passes * POOR_COMPLETION) return ['see_astray', { percent: percent(passesCompleted / passes) }];
  if (Math.abs(possession - 50) < LOPSIDED_POSSESSION_POINTS) return false;
  return [possession > 50 ? 'see_ball_ours' : 'see_ball_theirs', { percent: Math.round(possession) }];
};

const offsides: Observer = (_, { totals }) =>
  totals.offsides >= MANY_OFFSIDES && ['see_offside', { times: totals.offsides }];

/** The opponents' most marked tactic, and what answers it. */
const scouting: Observer = (_, { rival }) => {
  const [name, value] = bestOf(Object.entries(rival.tactics), ([, setting]) => Math.abs(setting - 0.5));
  const tactic = name === 'lineHeight' ? 'line' : name;
  return Math.abs(value - 0.5) >= MARKED_TACTIC && [`see_${tactic}_${value > 0.5 ? 'high' : 'low'}`];
};

const shotCount: Observer = (_, { totals, rival }) =>
  totals.shots + rival.totals.shots > 0 && ['see_shots', { own: totals.shots, other: rival.totals.shots }];

/** The most pressing first. */
export function observations(match: Match, side: Side): Phrase[] {
  const observers = [
    tiredness,
    discipline,
    chances(match, side) ? chances : shotCount,
    passing,
    scouting,
    dangerMan,
    offsides,
  ];
  return observers
    .map((observe) => observe(match, side))
    .filter((phrase) => !!phrase)
    .slice(0, MOST_SHOWN);
}
