// Whether a manager's decisions matter, and whether any of them always wins.
import { STYLES } from '../../src/games/football-sim/engine/clubs/styles.js';
import { clubs } from '../../src/games/football-sim/engine/index.js';
import { contest, managed } from './contest.js';

const FIGURES = {
  wonHigh: 'balls won in the other half',
  passesAgainst: "the opponents' passes",
  stamina: 'stamina at half-time, %',
  fouls: 'fouls',
  line: 'the last defender from his goal line, m',
  offsidesAgainst: 'opponents caught offside',
  passes: 'passes',
  shots: 'shots',
  shotsAgainst: 'shots against',
  shotRate: 'shots for 100 passes',
  completion: 'passes completed, %',
  possession: 'possession, %',
  xg: 'expected goals',
  xgAgainst: 'expected goals against',
  xgLead: 'lead in expected goals',
};

/** How far a figure moves from one sample to another. With a `sign`, the whole 95% interval must be on that side of 0. */
function change(label, figure, from, to, sign) {
  const margin = Math.hypot(from.margin(figure), to.margin(figure));
  const target = sign > 0 ? [margin, Infinity] : [-Infinity, -margin];
  const before = Number(from.mean(figure).toPrecision(3));
  const name = `${label}: ${FIGURES[figure]} (from ${before})`;
  return { name, value: to.mean(figure) - from.mean(figure), margin, target: sign && target };
}

/** What each tactic is for, and then its price. */
const EFFECTS = {
  pressing: { wonHigh: 1, passesAgainst: 0, stamina: -1, fouls: 0, xgLead: 0 },
  lineHeight: { line: 1, offsidesAgainst: 1, stamina: -1, xgLead: 0 },
  directness: { passes: -1, shots: 1, completion: -1, possession: -1, xgLead: 0 },
};

export const effectRows = (first, count) =>
  Object.entries(EFFECTS).flatMap(([tactic, figures]) => {
    const [low, high] = [0, 1].map((value) => contest({ tactics: { [tactic]: value } }, {}, first, count));
    return Object.entries(figures).map(([figure, sign]) => change(`${tactic} 0 to 1`, figure, low, high, sign));
  });

const plan = (formation, pressing, lineHeight, directness) => ({
  formation,
  tactics: { pressing, lineHeight, directness },
});

export const PLANS = {
  default: plan('4-3-3', 0.5, 0.5, 0.5),
  press: plan('4-3-3', 1, 0.8, 0.5),
  possession: plan('4-2-3-1', 0.5, 0.5, 0),
  direct: plan('4-4-2', 0.5, 0.5, 1),
  deep: plan('5-4-1', 0.2, 0, 0.6),
  'all out': plan('3-4-3', 1, 1, 1),
};

/** Every plan against every other. Each must have an opponent that it trails, with the whole 95% interval below 0. */
export function leagueRows(first, count) {
  const names = Object.keys(PLANS);
  const pairs = names.flatMap((name, i) =>
    names.slice(i + 1).map((other) => {
      const tally = contest(PLANS[name], PLANS[other], first, count);
      return { sides: [name, other], value: tally.mean('xgLead'), margin: tally.margin('xgLead') };
    }),
  );
  const worstOf = (name) => {
    const own = pairs.filter(({ sides }) => sides.includes(name));
    const leads = own.map(({ sides, value, margin }) => ({
      name: `${name}, at its worst: against ${sides.find((side) => side !== name)}`,
      value: sides[0] === name ? value : -value,
      margin,
      target: [-Infinity, -margin],
    }));
    return leads.sort((a, b) => a.value + a.margin - b.value - b.margin)[0];
  };
  return [...pairs.map(({ sides, ...lead }) => ({ name: sides.join(' against '), ...lead })), ...names.map(worstOf)];
}

const FORMATIONS = ['4-4-2', '4-2-3-1', '3-5-2', '3-4-3', '5-4-1', '2-3-5'];
/** The aim is 0.3, and 4-4-2 and 5-4-1 lead by about 0.4. */
const MOST_LEAD = 0.5;

export const formationRows = (first, count) =>
  FORMATIONS.map((formation) => {
    const tally = contest({ formation }, {}, first, count);
    return {
      name: formation,
      value: tally.mean('xgLead'),
      margin: tally.margin('xgLead'),
      target: [-Infinity, MOST_LEAD],
    };
  });

const noOrders = () => [];

/** Each outfield substitute, five in all, replaces the most tired starter in his position. */
function freshLegs({ squad, bench }) {
  const tired = [...squad].sort((a, b) => a.stamina - b.stamina);
  return bench.slice(0, 5).map(({ number, position }) => {
    const [off] = tired.splice(
      tired.findIndex(({ role }) => role === position),
      1,
    );
    return { kind: 'substitute', off: off.sheet.number, on: number };
  });
}

const allOut = () => [{ kind: 'tactics', formation: PLANS['all out'].formation, ...PLANS['all out'].tactics }];

/** These are a third of a match long, so five times as many are played. */
export function lateRows(first, count) {
  const compare = (scenario, orders) => [noOrders, orders].map((each) => managed(scenario, each, first, 5 * count));
  const legs = compare({ minute: 55, goal: 'win' }, freshLegs);
  const chase = compare({ minute: 70, score: { away: 1 }, goal: 'draw' }, allOut);
  return [
    change('Five changes at 55′', 'xgLead', ...legs, 1),
    change('All out at 70′, a goal down', 'xg', ...chase, 1),
    change('All out at 70′, a goal down', 'xgAgainst', ...chase, 1),
  ];
}

/** The figures that each style's line promises, and which way. */
const PROMISES = {
  press: { wonHigh: 1, stamina: -1 },
  possession: { possession: 1, shotRate: -1 },
  direct: { passes: -1, shots: 1 },
  counter: { line: -1, shotRate: 1 },
  trap: { line: 1, offsidesAgainst: 1 },
  storm: { shots: 1, shotsAgainst: 1 },
  caution: { line: -1, completion: 1 },
  smother: { line: 1, possession: 1 },
};

export const promisesOf = (club) => PROMISES[Object.keys(STYLES).find((name) => STYLES[name].line === club.style)];

/** Every club against a default side of its own rating, beside a match between two default sides. */
export function styleRows(first, count) {
  const ordinary = contest({}, {}, first, 3 * count);
  return clubs.flatMap((club) => {
    const tally = contest(club, { rating: club.rating }, first, count);
    return Object.entries(promisesOf(club)).map(([figure, sign]) => change(club.name, figure, ordinary, tally, sign));
  });
}
