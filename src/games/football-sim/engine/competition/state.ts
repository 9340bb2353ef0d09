// A season as plain JSON, with sides and players by name.
import { aggregate, stageAt, type Tie } from './bracket.js';
import { creditedTeam, isGoal } from './report.js';
import { UNKNOWN, type Season, type Slot } from './Season.js';
import { rowsOf } from './standings.js';
import type {
  Absence,
  CompetitionMatch,
  CompetitionState,
  CompetitionTable,
  CompetitionTie,
  Honour,
  Scorer,
  Verdict,
} from './types.js';

const FORM_MATCHES = 5;

const nameOf = ({ setup }: Season, side: number): string | null => (side === UNKNOWN ? null : setup.names[side]);

const playerOf = ({ setup }: Season, side: number, index: number): string | null =>
  setup.entrants[side].sheet.players[index]?.name ?? null;

function sourceOf({ result, report }: Slot): CompetitionMatch['source'] {
  if (!report) return result ? 'given' : null;
  return report.byPerson ? 'person' : 'computer';
}

function matchOf(season: Season, slot: Slot): CompetitionMatch {
  const { id, round, tie, leg, home, away, result, report } = slot;
  const { groups, bracket, legs } = season.plan;
  return {
    id,
    round: round + 1,
    group: tie === undefined ? groups.find(({ sides }) => sides.includes(home))!.name : null,
    stage: tie === undefined ? null : stageAt(bracket[tie].depth),
    leg: leg !== undefined && legs > 1 ? ((leg + 1) as 1 | 2) : null,
    home: nameOf(season, home),
    away: nameOf(season, away),
    score: result ? { ...result.score } : null,
    shootOut: result?.shootOut ? { ...result.shootOut } : null,
    extraTime: !!report?.extraTime,
    source: sourceOf(slot),
    goals: (report?.incidents ?? []).filter(isGoal).map((goal) => ({
      team: creditedTeam(goal),
      player: playerOf(season, slot[goal.team], goal.player),
      minute: goal.minute,
      ownGoal: goal.kind === 'own-goal',
    })),
  };
}

function formOf(season: Season, side: number): Verdict[] {
  const played = season.matchesOf(side).filter(({ result, tie }) => result && tie === undefined);
  return played.slice(-FORM_MATCHES).map(({ home, result }) => {
    const margin = (result!.score.home - result!.score.away) * (home === side ? 1 : -1);
    if (!margin) return 'drawn';
    return margin > 0 ? 'won' : 'lost';
  });
}

function tableOf(season: Season, group: number): CompetitionTable {
  const lines = season.tableOf(group);
  const rows = rowsOf(lines, season.setup.names).map((row, i) => ({ ...row, form: formOf(season, lines[i].side) }));
  return { group: season.plan.groups[group].name, rows };
}

function tieOf(season: Season, { depth, home, away }: Tie, index: number): CompetitionTie {
  const legs = season.legsOf(index);
  const from = (source: Tie['home']) => {
    if ('group' in source) return { group: season.plan.groups[source.group].name!, place: source.place + 1 };
    return 'tie' in source ? { tie: source.tie } : null;
  };
  return {
    stage: stageAt(depth),
    home: nameOf(season, legs[0].home),
    away: nameOf(season, legs[0].away),
    matches: legs.map(({ id }) => id),
    from: { home: from(home), away: from(away) },
    score: aggregate(legs, 'score'),
    shootOut: aggregate(legs, 'shootOut'),
    winner: nameOf(season, season.winnerOf(index)),
  };
}

/** The most goals first, and of equals the one who first scored earlier. */
function scorersOf(season: Season): Scorer[] {
  const scorers = new Map<string, Scorer>();
  for (const slot of season.slots) {
    for (const { kind, team, player: index } of slot.report?.incidents ?? []) {
      const player = kind === 'goal' && playerOf(season, slot[team], index);
      if (!player) continue;
      const key = `${slot[team]} ${index}`;
      scorers.set(key, { team: season.setup.names[slot[team]], player, goals: (scorers.get(key)?.goals ?? 0) + 1 });
    }
  }
  return [...scorers.values()].sort((a, b) => b.goals - a.goals);
}

const absencesOf = (season: Season): Absence[] =>
  season.setup.names.flatMap((team, side) =>
    [...season.absenteesOf(side)].flatMap(([index, absence]) => {
      const player = playerOf(season, side, index);
      return player ? { team, player, ...absence } : [];
    }),
  );

function firstTwo({ tables, bracket }: Pick<CompetitionState, 'tables' | 'bracket'>): string[] {
  const final = bracket.at(-1);
  if (!final) return tables[0].rows.map(({ team }) => team);
  return final.winner === final.home ? [final.home!, final.away!] : [final.away!, final.home!];
}

/** `earlier` are the honours of the seasons before it. */
export function stateOf(season: Season, earlier: readonly Honour[]): CompetitionState {
  const { plan, slots, round } = season;
  const tables = plan.groups.map((_, group) => tableOf(season, group));
  const bracket = plan.bracket.map((tie, index) => tieOf(season, tie, index));
  const scorers = scorersOf(season);
  const [champion = null, runnerUp] = round === undefined ? firstTwo({ tables, bracket }) : [];
  const honour = champion && { season: season.number, champion, runnerUp, topScorer: scorers[0] ?? null };
  return {
    format: season.setup.format,
    season: season.number,
    round: round === undefined ? null : round + 1,
    rounds: Math.max(...slots.map((slot) => slot.round)) + 1,
    tables,
    bracket,
    matches: slots.map((slot) => matchOf(season, slot)),
    scorers,
    absences: absencesOf(season),
    champion,
    honours: [...earlier, ...(honour ? [honour] : [])],
  };
}
