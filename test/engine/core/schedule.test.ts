import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readDate, weekdayOf, WEEKDAYS } from '../../../src/core/calendar.js';
import { readSchedule } from '../../../src/core/schedule.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import { createSudoku, generateSudoku } from '../../../src/games/vim-sudoku/engine/index.js';
import { resolveSchedule, verifyReplay } from '../../../src/verify.js';

const SUDOKU = { game: 'vim-sudoku', difficulty: 'hard', timeLimit: 300 };
const MONDAY = '2027-01-04';

describe('the calendar', () => {
  it('agrees with Date on every day and weekday of 1999 to 2101', () => {
    for (let year = 1999; year <= 2101; year++) {
      for (let month = 0; month <= 13; month++) {
        for (let day = 0; day <= 32; day++) {
          const real = new Date(Date.UTC(year, month - 1, day));
          const exists = real.getUTCMonth() === month - 1;
          const date = readDate(`${year}-${month}-${day}`);
          assert.equal(date, exists ? real.toISOString().slice(0, 10) : undefined);
          if (date) assert.equal(weekdayOf(date), WEEKDAYS[real.getUTCDay()]);
        }
      }
    }
  });
});

describe('a schedule', () => {
  it('lets a date outrank a weekday, and both the base, option by option', () => {
    const schedule = { monday: { difficulty: 'easy', timeLimit: 60 }, [MONDAY]: { difficulty: 'medium' } };
    const on = (date) => resolveSchedule(SUDOKU, schedule, date);
    assert.deepEqual(on(MONDAY), { ...SUDOKU, difficulty: 'medium', timeLimit: 60, seed: MONDAY });
    assert.deepEqual(on('2027-01-11'), { ...SUDOKU, difficulty: 'easy', timeLimit: 60, seed: '2027-01-11' });
    assert.deepEqual(on('2027-01-05'), { ...SUDOKU, seed: '2027-01-05' });
  });

  it('puts an option back to its default with null', () => {
    assert.equal('timeLimit' in resolveSchedule(SUDOKU, { monday: { timeLimit: null } }, MONDAY), false);
  });

  it('resolves a daily seed to the date and keeps any other', () => {
    assert.equal(resolveSchedule({ ...SUDOKU, seed: 'daily@UTC' }, null, MONDAY).seed, MONDAY);
    assert.equal(resolveSchedule({ ...SUDOKU, seed: 7 }, undefined, MONDAY).seed, 7);
  });

  it('gives what verifyReplay expects of that day', () => {
    const replay = createSudoku(generateSudoku({ seed: MONDAY, difficulty: 'easy', timeLimit: 300 })).replay();
    assert.equal(verifyReplay(replay, resolveSchedule(SUDOKU, { mon: { difficulty: 'easy' } }, MONDAY)).ok, true);
    assert.equal(verifyReplay(replay, resolveSchedule(SUDOKU, {}, MONDAY)).reason, 'wrong-options');
  });

  it('reads ordinary variations, and its own result', () => {
    const text = '\uFEFF{ " MON ": { "Turtle-Surface": "4", "Difficulty": " Easy" }, "2027/1/5": { "combo": "" } }';
    const schedule = readSchedule(froggerRules, text);
    assert.deepEqual(schedule, { monday: { turtleSurface: 4, difficulty: 'easy' }, '2027-01-05': { combo: true } });
    assert.deepEqual(readSchedule(froggerRules, schedule), schedule);
  });

  it('names every bad entry at once, whatever its day', () => {
    const schedule = {
      mondy: {},
      '2027-02-29': {},
      '2031-01-01': { difficulty: 'hrad' },
      friday: { timeLimt: 5 },
      saturday: 'easy',
      sunday: { seed: 1 },
      tue: {},
      Tuesday: {},
    };
    const faults = [
      /^schedule: "mondy".*did you mean "monday"/,
      /"2027-02-29", day: is not a date/,
      /"2031-01-01", difficulty: "hrad" is not known/,
      /"friday".*did you mean "timeLimit"/,
      /"saturday", options: "easy" is not an object/,
      /"sunday", seed: cannot be scheduled/,
      /"Tuesday", day: is tuesday again/,
    ];
    for (const message of faults) assert.throws(() => resolveSchedule(SUDOKU, schedule, MONDAY), { message });
  });

  it('names a day whose options clash with the base', () => {
    const resolve = (mode) => resolveSchedule({ game: 'night-ninja', mode }, { friday: { level: 900 } }, MONDAY);
    assert.throws(() => resolve('campaign'), { message: /^schedule: "friday", level: 900 is out of range/ });
    assert.equal(resolve('endless').mode, 'endless');
  });

  it('names a bad game, date, base or shape', () => {
    assert.throws(() => resolveSchedule({ game: 'chess' }, {}, MONDAY), { message: /^game: "chess"/ });
    assert.throws(() => resolveSchedule(SUDOKU, {}, 'today'), { message: /^date: "today"/ });
    assert.throws(() => resolveSchedule({ ...SUDOKU, timeLimit: 'ten' }, {}, MONDAY), { message: /^time-limit/ });
    assert.throws(() => resolveSchedule(SUDOKU, '[]', MONDAY), { message: /^schedule: is a list/ });
  });
});
