// A finished run of each game, at about a person's pace and with a person's uneven timing.
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { createFrogger, generateFrogger } from '../../src/games/lane-frogger/engine/index.js';
import { createNinja, solveLevel } from '../../src/games/night-ninja/engine/index.js';
import { createSudoku, generateSudoku } from '../../src/games/vim-sudoku/engine/index.js';

/** Waits between two lengths of time, the same ones in every run. */
function waiter(game) {
  let state = 12345;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    game.dispatch({ kind: 'advance', ms: least + (state % (most - least)) });
  };
}

/** Walks to each blank with `hjkl`, thinks, and types its digit. */
export function sudokuRun(options) {
  const game = createSudoku(generateSudoku(options));
  const { puzzle, solution } = game.definition;
  const wait = waiter(game);
  const type = (keys) => keys.forEach((key) => (wait(90, 500), game.dispatch({ kind: 'key', key })));
  const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
  const blanks = [...puzzle].flatMap((given, cell) => (given === '.' ? cell : []));
  // One digit after another, as people scan.
  blanks.sort((a, b) => solution[a] - solution[b]);
  let at = 0;
  for (const cell of blanks) {
    wait(1000, 9000);
    type([...steps(Math.floor(cell / 9) - Math.floor(at / 9), 'k', 'j'), ...steps((cell % 9) - (at % 9), 'h', 'l')]);
    type(['i', solution[cell], 'Escape']);
    at = cell;
  }
  return game;
}

/** Clears `levels` levels along the hint's route, and then lets the timer take every frog. */
export function froggerRun(options, levels) {
  const game = createFrogger(generateFrogger(options).definition);
  const wait = waiter(game);
  while (game.state.course.options.level <= levels) {
    const { status, frog, respawn } = game.state;
    if (status === 'level-complete') game.dispatch({ kind: 'next-level' });
    else if (frog.hop || respawn) wait(185, 260);
    else if (!game.dispatch(game.hint().action).ok) throw new Error('The frog is stuck');
  }
  game.dispatch({ kind: 'advance', ms: 1_000_000 });
  return game;
}

/** Clears `levels` levels, taking back every fifth move once, and goes on to the next if there is one. */
export function ninjaRun(options, levels) {
  const game = createNinja(options);
  const wait = waiter(game);
  const play = (action) => (wait(150, 2500), game.dispatch(action));
  for (let cleared = 0; cleared < levels; cleared++) {
    const { endless, levels: listed } = game.definition;
    const level = endless && cleared ? game.replay().actions.findLast(Array.isArray)[0] : listed[game.state.level - 1];
    solveLevel(level).forEach((move, i, all) => {
      if (i % 5 === 4 && i < all.length - 1) [move, { kind: 'undo' }].forEach(play);
      play(move);
    });
    play({ kind: 'next-level' });
  }
  return game;
}

/** Runs at the ball or the goal by keyboard, looking again about three times a second, and tackles or shoots when near. */
export function footballRun(options) {
  const game = createMatch(matchDefinition(options));
  const { length, width, margin, unit } = game.definition.pitch;
  const wait = waiter(game);
  function tap(button) {
    game.dispatch({ kind: 'button', button, down: true });
    wait(70, 250);
    game.dispatch({ kind: 'button', button, down: false });
  }
  while (game.state.phase !== 'full-time') {
    const { players, controlled, carrier, ball, phase, attacksRight } = game.state;
    const me = players[controlled.home] ?? ball;
    const hasBall = carrier !== null && carrier === controlled.home;
    const target = hasBall ? { x: margin + (attacksRight === 'home' ? length : 0), y: margin + width / 2 } : ball;
    const gap = Math.hypot(target.x - me.x, target.y - me.y) || 1;
    const [x, y] = [target.x - me.x, target.y - me.y].map((part) => Math.round((part / gap) * 1.3));
    game.dispatch({ kind: 'stick', x, y });
    wait(150, 500);
    if (hasBall && gap < 20 * unit) tap('shoot');
    else if (hasBall && (phase !== 'play' || me.role === 'goalkeeper')) tap('pass');
    else if (!hasBall && gap < 3 * unit) tap('tackle');
  }
  return game;
}
