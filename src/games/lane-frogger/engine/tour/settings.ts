import { refuse } from '../../../../core/InputError.js';
import { copyJson } from '../../../../core/json.js';
import { clock } from '../play.js';
import { arcadeSettings } from '../settings.js';
import type { FroggerOptions, FroggerSettings, FroggerState } from '../types.js';
import { TOUR } from './boards.js';

/** A run is one board: `level` says which, and clearing it wins. */
export function tourSettings({
  seed,
  level = 1,
  difficulty,
  lives,
  practice,
}: Partial<FroggerOptions>): FroggerSettings {
  const entry = TOUR.at(level - 1) ?? refuse('level', `${level} is not a board of the tour; use 1 to ${TOUR.length}`);
  const { board, rules } = copyJson(entry);
  const settings = arcadeSettings({
    seed,
    level,
    difficulty: difficulty ?? 'medium',
    lives: lives ?? 3,
    practice: practice ?? false,
    board,
    rules: { ...rules, levels: level },
  });
  return { ...settings, mode: 'tour' };
}

/** What a run on a board of the tour has earned a star for. */
export function starsOf(state: FroggerState): { cleared: boolean; clean: boolean; quick: boolean } {
  const cleared = state.status === 'won';
  return { cleared, clean: cleared && !state.deaths, quick: cleared && clock(state) < (state.course.parMs ?? 0) };
}
