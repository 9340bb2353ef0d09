// A forecast of a season, from playing the rest of it many times with the quick model.
import type { Job } from '../../../../core/job.js';
import { range } from '../../../../core/math.js';
import { integer } from '../../../../core/options.js';
import { deriveSeed, Random } from '../../../../core/random.js';
import { estimate, inSlices, type OddsControl } from '../forecast.js';
import { aggregate, stageAt, tieWinner, type Tie } from './bracket.js';
import { strengthOf } from './entrants.js';
import { rank, type Meeting, type Result } from './ranking.js';
import { drawScore, HOME_POINTS, scoreChances } from './scoreModel.js';
import { Season } from './Season.js';
import { FULL_MINUTES, readSetup } from './setup.js';
import type { CompetitionOptions, TeamOdds } from './types.js';

export const USUAL_RUNS = 10_000;
const MOST_RUNS = 1_000_000;
/** Between two pauses: a few milliseconds' worth. */
const SLICE_MATCHES = 10_000;
const EXTRA_TIME_SHARE = 1 / 3;

/** Plays what is left of a season, again and again. */
class Rehearsal {
  readonly #season: Season;
  readonly #random: Random;
  readonly #strengths: number[];
  readonly #chances = new Map<number, number[]>();
  /** The matches of each group, and for those still to come a result to overwrite. */
  readonly #groups: { sides: number[]; meetings: Meeting[]; open: { result: Result; chances: number[] }[] }[];

  constructor(season: Season) {
    const { plan, setup, slots } = season;
    this.#season = season;
    this.#random = new Random(deriveSeed(plan.seed, slots.length));
    this.#strengths = setup.entrants.map(({ sheet }) => strengthOf(sheet));
    this.#groups = plan.groups.map(({ sides }) => {
      const own = slots.filter(({ tie, home }) => tie === undefined && sides.includes(home));
      const meetings = own.map(({ home, away, result }) => ({
        home,
        away,
        result: result ?? { score: { home: 0, away: 0 } },
      }));
      const open = meetings
        .filter((_, i) => !own[i].result)
        .map((meeting) => ({ result: meeting.result, chances: this.#chancesOf(meeting, plan.homeAdvantage.groups) }));
      return { sides: [...sides], meetings, open };
    });
  }

  /** Each group's sides, from first to last. */
  playGroups(): number[][] {
    return this.#groups.map(({ sides, meetings, open }) => {
      for (const { result, chances } of open) result.score = drawScore(chances, this.#random.next());
      // The model has no cards, so lots stand in for fair play.
      if (open.length) this.#random.shuffle(sides);
      return rank(sides, meetings, this.#season.setup.ties).map(({ side }) => side);
    });
  }

  /** Returns the winner. */
  playTie(index: number, home: number, away: number): number {
    const { homeAdvantage, legs: count } = this.#season.plan;
    const play = (meeting: Meeting, share?: number): Meeting => {
      const chances = this.#chancesOf(meeting, homeAdvantage.knockout, share);
      return { ...meeting, result: { score: drawScore(chances, this.#random.next()) } };
    };
    const legs = this.#season
      .legsOf(index)
      .map((slot, leg) => (slot.result ? slot : play(leg ? { home: away, away: home } : { home, away })));
    const winner = tieWinner(legs, count);
    if (winner !== undefined) return winner;
    const total = aggregate([...legs, play(legs[count - 1], EXTRA_TIME_SHARE)], 'score')!;
    const margin = total.home - total.away || this.#random.next() - 0.5;
    return margin > 0 ? home : away;
  }

  #chancesOf({ home, away }: Meeting, homeAdvantage: boolean, share = 1): number[] {
    const count = this.#strengths.length;
    const key = ((home * count + away) * 2 + Number(homeAdvantage)) * 2 + Number(share < 1);
    const gap = this.#strengths[home] - this.#strengths[away] + (homeAdvantage ? HOME_POINTS : 0);
    if (!this.#chances.has(key))
      this.#chances.set(key, scoreChances(gap, (share * this.#season.setup.minutes) / FULL_MINUTES));
    return this.#chances.get(key)!;
  }
}

/** The likeliest champion first. */
export function* forecast(season: Season, runs: number): Job<TeamOdds[]> {
  const { plan, setup, slots, round } = season;
  const rehearsal = new Rehearsal(season);
  const stages = Math.max(0, ...plan.bracket.map(({ depth }) => depth + 1));
  const counts = setup.names.map((_, side) => ({
    titles: 0,
    places: (plan.groups.find(({ sides }) => sides.includes(side))?.sides ?? []).map(() => 0),
    /** By how many rounds come after it. */
    rounds: range(stages).map(() => 0),
  }));
  const runsPerSlice = Math.ceil(SLICE_MATCHES / slots.length);
  for (let run = 0; run < runs; run++) {
    if (run % runsPerSlice === 0) yield run / runs;
    const tables = rehearsal.playGroups();
    for (const table of tables) table.forEach((side, place) => counts[side].places[place]++);
    const winners: number[] = [];
    const enter = (source: Tie['home'], depth: number) => {
      const isWinner = 'tie' in source;
      const side = isWinner ? winners[source.tie] : 'side' in source ? source.side : tables[source.group][source.place];
      for (let reached = depth; reached < (isWinner ? depth + 1 : stages); reached++) counts[side].rounds[reached]++;
      return side;
    };
    plan.bracket.forEach(({ home, away, depth }, i) =>
      winners.push(rehearsal.playTie(i, enter(home, depth), enter(away, depth))),
    );
    counts[winners.at(-1) ?? tables[0][0]].titles++;
  }
  const oddsOf = (count: number) =>
    round === undefined ? { probability: count / runs, margin: 0 } : estimate(count, runs);
  const standingOf = ({ places, rounds }: TeamOdds) =>
    rounds.reduce((sum, { probability }) => sum + probability, 0) -
    places.reduce((sum, { probability }, place) => sum + (probability * place) / places.length, 0);
  return counts
    .map(({ titles, places, rounds }, side) => ({
      team: setup.names[side],
      rated: setup.entrants[side].rated,
      title: oddsOf(titles),
      places: places.map(oddsOf),
      rounds: rounds.map((count, depth) => ({ round: stageAt(depth), ...oddsOf(count) })).reverse(),
    }))
    .sort((a, b) => b.title.probability - a.title.probability || standingOf(b) - standingOf(a));
}

/**
 * Each side's chances, from `runs` seasons under the quick model, in slices that leave a page responsive. Results in
 * `fixtures` stand, and `seed` fixes the draw. Bad input rejects the promise.
 */
export async function competitionOdds(
  options: CompetitionOptions = {},
  runs = USUAL_RUNS,
  { signal, onProgress }: OddsControl = {},
): Promise<TeamOdds[]> {
  const job = forecast(new Season(readSetup(options), 1), integer(1, MOST_RUNS)(runs, 'runs'));
  function* telling(): Job<TeamOdds[]> {
    for (;;) {
      const step = job.next();
      onProgress?.(step.done ? 1 : step.value);
      if (step.done) return step.value;
      yield step.value;
    }
  }
  return inSlices(telling(), signal);
}
