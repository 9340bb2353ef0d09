import type { Job } from '../../core/job.js';
import type { Fields } from '../../core/json.js';
import type { Parsers } from '../../core/options.js';
import type { GameTypes, Rules, Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { RivalResult } from './options/runInfo.js';
import type { RecordKind } from './store/records.js';
import { snake, type Locale, type Phrase, type Translate } from './texts/text.js';

/** What a game makes of a run as it stands. */
export interface Judgement {
  /** Stars. */
  rating?: Rating | null;
  /** Whether it joins the stored results. Unless set, all do but the abandoned. */
  counts?: boolean;
  /** Whether, though it was quit and does not count, it is shown and kept as the last result. */
  shown?: boolean;
  /** Plain JSON that is stored with the result, for `words`: whatever that needs and the summary lacks. */
  facts?: Fields;
}

/** A result in the player's language. */
export interface Words {
  /** What the headline is about, for where it stands without its run, as on a finished daily's start screen. */
  story?: string;
  /** Why the run ended. Unless set, the text `end_<reason>`. */
  title: string;
  /** In the measure that the player cares about. Unless set, the score. */
  headline: string;
  /** What the headline counts, if a newcomer could not tell. */
  unit?: string;
  /** The headline where it must make sense on its own. */
  shared: string;
  /** What was played, such as its difficulty. */
  level?: string;
  /** The name of its mode, in a game whose modes have measures of their own. The statistics keep them apart. */
  mode?: string;
}

/** What the kernel asks of a game, none of which depends on an element. */
export interface GameBasics<G extends GameTypes> {
  rules: Rules<G>;
  /** The game's texts, which join the shell's and may replace them. `title` and `goal` are required. */
  english: Locale;
  /** Whether time passes on every frame, rather than a few times a second. */
  realTime: boolean;
  /** Inputs that do not define a run, and so change at once. */
  inputs?: Parsers;
  /** The kinds of record that the game stores itself, by the start of their names. Each is exported, and must merge. */
  records?: Readonly<Record<string, RecordKind<object>>>;
  /** Inputs that only say where to begin: a run that the player began elsewhere still suits the host. */
  startingPoints?: readonly string[];

  /** The options that leave this puzzle as it is, such as a time limit, or `seed` where the host gave the puzzle. */
  ignoredOptions?(options: G['options']): readonly string[];
  /**
   * The definition to show behind the start screen. It runs in slices whenever the options change, and an error that
   * it throws is shown as bad input. Unless the host set a seed, `options.seed` is a throwaway.
   */
  preview?(options: G['options']): Job<G['definition']> | undefined;
  /** The score of a run that has not ended, if not the summary's. Called on every step. */
  liveScore?(sim: G['sim']): number;
  /** What a run is and how far it has got, for the list of saved games. */
  describe?(sim: G['sim']): Phrase[];
  judge?(summary: Summary, sim: G['sim'], definition: G['definition']): Judgement;
  /** The one place where a result is put into words. A result from an earlier release, or a board, has no `facts`. */
  words?(result: RivalResult, t: Translate): Partial<Words>;
}

export function wordsOf(game: Pick<GameBasics<GameTypes>, 'words'>, t: Translate, result: RivalResult): Words {
  const own = game.words?.(result, t) ?? {};
  const count = result.score;
  const inPoints = { headline: t.number(count), unit: t('points', { count }), shared: t('about_score', { count }) };
  const measure = own.headline === undefined ? inPoints : { headline: own.headline, shared: own.headline };
  return { ...measure, ...own, title: own.title ?? t(`end_${snake(result.reason)}`) };
}
