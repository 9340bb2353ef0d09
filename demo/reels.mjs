// The replays that the front page plays, made by the games' own solvers.
import { createFrogger, generateFrogger } from 'arcade-elements/lane-frogger/engine';
import { chapters, createNinja, solveLevel } from 'arcade-elements/night-ninja/engine';
import { createSudoku, generateSudoku } from 'arcade-elements/vim-sudoku/engine';

const NINJA = { chapter: 2, level: 6 };
const FROGGER = { seed: 'tour', mode: 'tour', level: 13 };

function record(timeline, actions, pauseMs) {
  for (const action of actions) {
    if (pauseMs) timeline.dispatch({ kind: 'advance', ms: pauseMs });
    const result = timeline.dispatch(action);
    if (!result.ok) throw new Error(`A front-page replay has a refused ${action.kind}: ${result.reason}`);
  }
  return timeline.replay();
}

function sudoku() {
  const definition = generateSudoku({ seed: 7, difficulty: 'medium' });
  const timeline = createSudoku(definition);
  function* keys() {
    for (const [cell, given] of [...definition.puzzle].entries()) {
      if (/[1-9]/.test(given)) continue;
      const { row, col } = timeline.state.cursor;
      const walk = (steps, back, forth) => (steps < 0 ? back : forth).repeat(Math.abs(steps));
      const way = walk(Math.floor(cell / 9) - row, 'k', 'j') + walk((cell % 9) - col, 'h', 'l');
      for (const key of [...way, 'i', definition.solution[cell], 'Escape']) {
        if (timeline.state.status === 'started') yield { kind: 'key', key };
      }
    }
  }
  return record(timeline, keys(), 220);
}

export function reels() {
  const { definition, certificate } = generateFrogger(FROGGER);
  const ninja = createNinja(NINJA);
  return {
    'vim-sudoku': sudoku(),
    'lane-frogger': record(createFrogger(definition), certificate),
    'night-ninja': record(ninja, solveLevel(chapters[NINJA.chapter - 1].levels[NINJA.level - 1]), 600),
  };
}
