import { refuse, show } from '../../../../core/InputError.js';
import { sameJson } from '../../../../core/json.js';
import { range } from '../../../../core/math.js';
import { deriveSeed } from '../../../../core/random.js';
import type { MatchOptions, MatchResult } from '../types.js';
import { absenteesAfter, teamWithout, type Absentees } from './absences.js';
import { aggregate, tieWinner, type Tie } from './bracket.js';
import { planSeason, type Plan } from './plan.js';
import { rank, type Line } from './ranking.js';
import { packReport, reportOf, resultOfReport, unpackReport, type Report } from './report.js';
import type { Pairing } from './schedule.js';
import type { Setup } from './setup.js';

/** In the place of a side that has yet to come through. */
export const UNKNOWN = -1;

/** Every so many yellow cards cost a match. */
const YELLOW_LIMITS = { league: 5, groups: 3, cup: 3 };

export interface Slot extends Pairing {
  id: number;
  /** In the knockout: the index of its tie, and of its leg. */
  tie?: number;
  leg?: number;
  report?: Report;
}

/** The matches of one season, and their results so far. */
export class Season {
  readonly plan: Plan;
  readonly slots: Slot[];

  /** `packed` is from `pack`. Throws if it does not fit. */
  constructor(
    readonly setup: Setup,
    readonly number: number,
    packed = '',
  ) {
    this.plan = planSeason(setup, number);
    const { pairings, bracket, legs } = this.plan;
    const groupRounds = (pairings.at(-1)?.round ?? -1) + 1;
    const deepest = Math.max(...bracket.map(({ depth }) => depth));
    const knockout = bracket.flatMap(({ depth, given }, tie) =>
      range(legs).map((leg) => {
        const { home = UNKNOWN, away = UNKNOWN, result } = given[leg] ?? {};
        return { home, away, result, tie, leg, round: groupRounds + (deepest - depth) * legs + leg };
      }),
    );
    this.slots = [...pairings, ...knockout].map((pairing, id) => ({ ...pairing, id }));
    this.#unpack(packed);
  }

  /** The first round with a match to play, from 0. */
  get round(): number | undefined {
    const rounds = this.slots.flatMap(({ round, result }) => (result ? [] : round));
    return rounds.length ? Math.min(...rounds) : undefined;
  }

  /** The matches of that round that have no result yet. */
  get due(): Slot[] {
    const { round } = this;
    return this.slots.filter((slot) => slot.round === round && !slot.result);
  }

  tableOf(group: number): Line[] {
    const { groups, pairings } = this.plan;
    return rank(groups[group].sides, this.slots.slice(0, pairings.length), this.setup.ties);
  }

  legsOf(tie: number): Slot[] {
    const { pairings, legs } = this.plan;
    const first = pairings.length + tie * legs;
    return this.slots.slice(first, first + legs);
  }

  winnerOf(tie: number): number {
    return tieWinner(this.legsOf(tie), this.plan.legs) ?? UNKNOWN;
  }

  /** A side's matches, in the order of their rounds. */
  matchesOf(side: number): Slot[] {
    return this.slots.filter(({ home, away }) => home === side || away === side).sort((a, b) => a.round - b.round);
  }

  /** Who misses a side's match in this round, or else its next. */
  absenteesOf(side: number, round = this.matchesOf(side).find(({ result }) => !result)?.round ?? Infinity): Absentees {
    const earlier = this.matchesOf(side).filter((slot) => slot.round < round);
    const aftermaths = earlier.map((slot) => ({
      incidents: slot.report?.incidents.filter(({ team }) => slot[team] === side) ?? [],
      seed: deriveSeed(this.plan.seed, slot.id),
    }));
    return absenteesAfter(aftermaths, YELLOW_LIMITS[this.setup.format]);
  }

  /** The options that play a match which is due, or that play one again as the computer did. */
  matchOptions(id: number): MatchOptions {
    const slot = this.slots[id]?.report ? this.slots[id] : this.#dueSlot(id);
    const { entrants, minutes } = this.setup;
    const { seed, legs, homeAdvantage } = this.plan;
    const team = (side: number) => teamWithout(entrants[side].sheet, this.absenteesOf(side, slot.round));
    const first = slot.leg ? this.slots[id - 1] : undefined;
    const lead = first ? aggregate([{ home: slot.home, away: slot.away }, first], 'score')! : undefined;
    return {
      seed: deriveSeed(seed, id),
      teams: { home: team(slot.home), away: team(slot.away) },
      minutes,
      homeAdvantage: homeAdvantage[slot.tie === undefined ? 'groups' : 'knockout'],
      knockout: slot.leg === legs - 1,
      ...(lead && { lead: lead.home - lead.away }),
    };
  }

  /** Takes in the end of a match that is due. Throws, and changes nothing, if it is not that. */
  record(id: number, played: MatchResult, rules: number, byPerson = false): void {
    const slot = this.#dueSlot(id);
    if (!Array.isArray(played?.events) || !played.events.some((event) => event?.kind === 'full-time')) {
      refuse('result', 'is not that of a finished match; play one with its matchOptions');
    }
    const { entrants } = this.setup;
    const squads = { home: entrants[slot.home].sheet, away: entrants[slot.away].sheet };
    const report = unpackReport(packReport(reportOf(played, squads, rules, byPerson)), id);
    if (!sameJson(resultOfReport(report).score, played.score))
      refuse('result', 'has a score that its goals do not add up to');
    this.#enter(slot, report, 'result');
    this.#sendThrough();
  }

  pack(): string {
    return this.slots
      .map(({ report }) => (report ? packReport(report) : ''))
      .join(' ')
      .trimEnd();
  }

  #unpack(packed: string): void {
    const reports = packed.split(' ');
    if (reports.length > this.slots.length) refuse('save', 'has more results than there are matches');
    const enter = (slot: Slot) => {
      if (!reports[slot.id]) return;
      const isEarly = slot.home === UNKNOWN || slot.away === UNKNOWN || (slot.leg && !this.slots[slot.id - 1].result);
      if (slot.result || isEarly) refuse('save', `has a result for match ${slot.id}, which cannot have been played`);
      this.#enter(slot, unpackReport(reports[slot.id], slot.id), 'save');
    };
    this.slots.slice(0, this.plan.pairings.length).forEach(enter);
    this.#sendThrough(enter);
  }

  #dueSlot(id: number): Slot {
    return (
      this.due.find((slot) => slot.id === id) ??
      refuse('match', `${show(id)} is not one that this round has yet to play`)
    );
  }

  #enter(slot: Slot, report: Report, field: string): void {
    const result = resultOfReport(report);
    const { legs } = this.plan;
    const tie = slot.leg === legs - 1 && [...this.legsOf(slot.tie!).slice(0, -1), { ...slot, result }];
    if (tie && tieWinner(tie, legs) === undefined) refuse(field, `leaves the tie of match ${slot.id} level`);
    slot.report = report;
    slot.result = result;
  }

  /** Names the sides of each tie, as far as they are known. `onLeg` may give a leg its result before later ties are looked at. */
  #sendThrough(onLeg?: (slot: Slot) => void): void {
    const { bracket, groups, pairings } = this.plan;
    const areGroupsOver = bracket.length > 0 && pairings.every((_, id) => this.slots[id].result);
    const tables = areGroupsOver ? groups.map((_, group) => this.tableOf(group)) : [];
    const sideFrom = (source: Tie['home']) => {
      if ('tie' in source) return this.winnerOf(source.tie);
      return 'side' in source ? source.side : (tables[source.group]?.[source.place].side ?? UNKNOWN);
    };
    bracket.forEach(({ home, away, given }, tie) => {
      for (const [leg, slot] of this.legsOf(tie).entries()) {
        if (!given[leg]) [slot.home, slot.away] = (leg ? [away, home] : [home, away]).map(sideFrom);
        onLeg?.(slot);
      }
    });
  }
}
