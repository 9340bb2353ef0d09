// What the start screen has of sudoku's own.
import { nothing } from 'lit';
import { chooser, difficultyChooser, type Content, type Shell } from '../../../shell/index.js';
import { GRADES } from '../engine/techniques/names.js';
import { KEY_SETS, type SudokuTypes } from '../engine/types.js';
import type { Setup } from '../Setup.js';

type Game = Shell<SudokuTypes>;

function keysChooser({ t }: Game, setup: Setup): Content {
  const choices = KEY_SETS.map((keys) => [keys, t(`keys_${keys}`)] as const);
  return chooser(t('keystrokes'), choices, setup.keys, (keys) => setup.choose('keys', keys), 'choice keys-choice');
}

function gradeChooser({ t }: Game, setup: Setup): Content {
  const choices = GRADES.map((grade) => [grade, t(grade)] as const);
  return chooser(t('difficulty'), choices, setup.grade, (grade) => setup.choose('grade', grade), 'difficulty');
}

function timeChooser({ t, next }: Game): Content {
  const limits = [
    [undefined, t('timed')],
    [0, t('untimed')],
  ] as const;
  return chooser(t('time'), limits, next.chosen('timeLimit'), (seconds) => next.choose('timeLimit', seconds));
}

/** Whatever the host has left open. */
export function choices(game: Game, setup: Setup): Content {
  const { next } = game;
  const keys = next.isFixed('keys') ? nothing : keysChooser(game, setup);
  if (setup.offersGrades) return [keys, gradeChooser(game, setup)];
  const time = next.isFixed('timeLimit') ? nothing : timeChooser(game);
  if (next.isFixed('puzzle')) return [keys, time];
  return next.isFixed('grade') ? [keys] : [keys, difficultyChooser(game), time];
}
