import { refuse, show } from '../../../../core/InputError.js';
import { isObject, readJson } from '../../../../core/json.js';
import { MAX_SAVE_MB } from '../../../../core/limits.js';
import { readOptions } from '../../../../core/options.js';
import { simulateMatch } from '../simulate.js';
import type { MatchOptions, MatchResult } from '../types.js';
import { LATEST } from '../versions.js';
import { Seasons } from './Seasons.js';
import { COMPETITION_INPUTS, readSetup } from './setup.js';
import type { CompetitionOptions, CompetitionState } from './types.js';

const FORMAT = 1;

/** A call that throws has changed nothing. */
export interface Competition {
  /** A plain-JSON snapshot. */
  readonly state: CompetitionState;
  /** What plays a match of this round, or plays an earlier one again: its seed, and its teams without those who are out. */
  matchOptions(id: number): MatchOptions;
  /** Takes in the end of a match of this round that was played elsewhere, as by a person. */
  record(id: number, result: MatchResult): void;
  /** Simulates the matches that this round has left. Returns whether there were any. */
  playRound(): boolean;
  /** Once the season is over, draws the next. */
  nextSeason(): void;
  /** JSON text. */
  save(): string;
  /** Becomes the competition in a save, whatever its options were. */
  load(text: string): void;
}

/** A league, a cup, or groups and then a cup. The same options give the same draw and the same results. */
export function createCompetition(input: CompetitionOptions = {}): Competition {
  let options: unknown = readOptions(COMPETITION_INPUTS, input);
  let seasons = new Seasons(readSetup(options));
  return {
    get state() {
      return seasons.state;
    },
    matchOptions: (id) => seasons.current.matchOptions(id),
    record: (id, result) => seasons.record(id, result, LATEST, true),
    playRound() {
      const { due } = seasons.current;
      for (const { id } of due) seasons.record(id, simulateMatch(seasons.current.matchOptions(id)), LATEST);
      return due.length > 0;
    },
    nextSeason: () => seasons.next(),
    save: () => JSON.stringify({ format: FORMAT, options, progress: seasons.progress }),
    load(text) {
      const save = readJson(text, 'save', MAX_SAVE_MB);
      if (!isObject(save) || !isObject(save.progress)) return refuse('save', 'is not that of a competition');
      if (save.format !== FORMAT)
        refuse('save', `has format ${show(save.format)}; this release reads ${FORMAT}`, 'future-format');
      seasons = new Seasons(readSetup(save.options), save.progress);
      options = save.options;
    },
  };
}
