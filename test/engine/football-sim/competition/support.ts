import { range } from '../../../../src/core/math.js';

export const sides = (count) => range(count).map((i) => `Side ${i + 1}`);

/** `'A 2-1 B'`, or `'A v B'` for a match to come. */
export function match(text, more = {}) {
  const [home, score, away] = text.split(' ');
  const [ours, theirs] = score.split('-').map(Number);
  return { home, away, score: score === 'v' ? null : { home: ours, away: theirs }, ...more };
}

export const matches = (text) => text.split(', ').map((each) => match(each));

/** An event of the player in this place of a side's team sheet. */
export function eventOf({ teams }, team, place, fields) {
  const { name, number } = teams[team].players[place];
  return { team, player: name, number, minute: 50, ...fields };
}

/** What the engine would return for a match with this score and these other events. */
export function invent(options, home, away, { events = [], shootOut = null } = {}) {
  const goals = Object.entries({ home, away }).flatMap(([team, count]) =>
    range(count).map(() => eventOf(options, team, 10, { kind: 'goal', how: 'foot' })),
  );
  return { score: { home, away }, shootOut, events: [...goals, ...events, { kind: 'full-time', team: null }] };
}

export const dueIn = ({ state }) => state.matches.filter(({ round, score }) => round === state.round && !score);

/** Gives each match of the round a result. Unless `resultOf` says otherwise, home wins 1–0, or 3–0 in a second leg. */
export function settleRound(competition, resultOf = (options, { leg }) => invent(options, leg === 2 ? 3 : 1, 0)) {
  for (const due of dueIn(competition)) competition.record(due.id, resultOf(competition.matchOptions(due.id), due));
}

export function settleSeason(competition, resultOf) {
  while (competition.state.round) settleRound(competition, resultOf);
  return competition.state;
}
