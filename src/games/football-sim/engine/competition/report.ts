// What is kept of a match that the engine has played, in about twenty characters.
import { refuse } from '../../../../core/InputError.js';
import type { Both, MatchEvent, MatchResult, TeamId, TeamSheet } from '../types.js';
import type { Result } from './ranking.js';

const KINDS = ['goal', 'own-goal', 'yellow', 'red', 'injury'] as const;
const TEAMS: TeamId[] = ['home', 'away'];
const FAIR_PLAY_POINTS: Partial<Record<Incident['kind'], number>> = { yellow: 1, red: 3 };

export interface Incident {
  kind: (typeof KINDS)[number];
  /** The player's own side, also for an own goal. */
  team: TeamId;
  /** His index in the squad. Somebody who only made up the numbers has one beyond it. */
  player: number;
  /** Of a goal. */
  minute: number;
}

export interface Report {
  /** The version of the rules that played it. */
  rules: number;
  byPerson: boolean;
  extraTime: boolean;
  incidents: Incident[];
  shootOut?: Both<number>;
}

export const otherTeam = (team: TeamId): TeamId => (team === 'home' ? 'away' : 'home');

export const isGoal = ({ kind }: Pick<Incident, 'kind'>): boolean => kind === 'goal' || kind === 'own-goal';

export const creditedTeam = ({ kind, team }: Incident): TeamId => (kind === 'own-goal' ? otherTeam(team) : team);

function kindOf({ kind, card, how }: MatchEvent): Incident['kind'] | undefined {
  if (kind === 'goal') return how === 'own-goal' ? 'own-goal' : 'goal';
  return kind === 'injury' ? kind : card;
}

export function reportOf(
  { events, shootOut }: MatchResult,
  squads: Both<TeamSheet>,
  rules: number,
  byPerson: boolean,
): Report {
  const incidents = events.flatMap((event): Incident[] => {
    const kind = kindOf(event);
    if (!kind || !event.team) return [];
    const team = kind === 'own-goal' ? otherTeam(event.team) : event.team;
    const { players } = squads[team];
    const index = players.findIndex(({ name, number }) => name === event.player && number === event.number);
    return [{ kind, team, player: index < 0 ? players.length : index, minute: isGoal({ kind }) ? event.minute : 0 }];
  });
  const extraTime = events.some(({ kind }) => kind === 'extra-time');
  return { rules, byPerson, extraTime, incidents, ...(shootOut && { shootOut }) };
}

export function resultOfReport({ incidents, shootOut }: Report): Result {
  const score = { home: 0, away: 0 };
  const fairPlay = { home: 0, away: 0 };
  for (const incident of incidents) {
    if (isGoal(incident)) score[creditedTeam(incident)]++;
    fairPlay[incident.team] += FAIR_PLAY_POINTS[incident.kind] ?? 0;
  }
  return { score, fairPlay, shootOut };
}

/** One character for each number below 64. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const SHOOT_OUT = KINDS.length * TEAMS.length;
const BY_PERSON = 1;
const EXTRA_TIME = 2;
const FLAGS = 4;

const twoDigits = (value: number): number[] => [Math.floor(value / DIGITS.length), value % DIGITS.length];

/** The rules with the flags. Then each incident's kind with its side, its player and a goal's minute. Then any shoot-out. */
export function packReport({ rules, byPerson, extraTime, incidents, shootOut }: Report): string {
  const digits = [
    rules * FLAGS + (byPerson ? BY_PERSON : 0) + (extraTime ? EXTRA_TIME : 0),
    ...incidents.flatMap(({ kind, team, player, minute }) => [
      KINDS.indexOf(kind) * TEAMS.length + TEAMS.indexOf(team),
      player,
      ...(isGoal({ kind }) ? twoDigits(minute) : []),
    ]),
    ...(shootOut ? [SHOOT_OUT, ...twoDigits(shootOut.home), ...twoDigits(shootOut.away)] : []),
  ];
  return digits.map((digit) => DIGITS[digit]).join('');
}

export function unpackReport(packed: string, id: number): Report {
  const digits = [...packed].map((character) => DIGITS.indexOf(character)).reverse();
  const fail = () => refuse('save', `the result of match ${id} cannot be read`);
  const next = () => ((digits.at(-1) ?? -1) < 0 ? fail() : digits.pop()!);
  const nextTwo = () => next() * DIGITS.length + next();
  const head = next();
  const report: Report = {
    rules: Math.floor(head / FLAGS),
    byPerson: !!(head & BY_PERSON),
    extraTime: !!(head & EXTRA_TIME),
    incidents: [],
  };
  while (digits.length) {
    const code = next();
    if (code === SHOOT_OUT) report.shootOut = { home: nextTwo(), away: nextTwo() };
    else {
      const kind = KINDS[Math.floor(code / TEAMS.length)] ?? fail();
      report.incidents.push({
        kind,
        team: TEAMS[code % TEAMS.length],
        player: next(),
        minute: isGoal({ kind }) ? nextTwo() : 0,
      });
    }
  }
  return report;
}
