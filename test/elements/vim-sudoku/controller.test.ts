import { expect } from '@open-wc/testing';
import { verifyReplay } from '../../../src/verify.js';
import { frames, mount } from '../../support/browser.js';
import { blanksOf, keys, sudoku } from './support.js';

describe('SudokuController', () => {
  it('is handed to the platform hook once', async () => {
    const { el } = await mount('<vim-sudoku storage="off"></vim-sudoku>');
    const calls = [];
    for (let i = 0; i < 2; i++) {
      el.platformHook = (controller) => calls.push(controller);
      await frames();
      expect(calls).to.have.length(1);
      await el.start();
    }
    expect(calls.length === 1 && calls[0] === el.controller).to.equal(true);
  });

  it('moves the cursor by logged keys', async () => {
    const { el } = await sudoku();
    const { cursor, getKeyLog } = el.controller;
    const path = [
      ['moveDown', 5],
      ['moveRight', 3],
      ['repeatLastMotion'],
      ['moveUp'],
      ['moveLeft', 2],
      ['moveToEnd'],
      ['moveToTop'],
      ['moveToStart'],
      ['moveToBottom'],
    ];
    const visited = path.map(([method, count]) => (cursor[method](count), Object.values(cursor.position()).join('')));
    expect(visited).to.eql(['50', '53', '56', '46', '44', '48', '08', '00', '80']);
    expect(
      getKeyLog()
        .map(({ key }) => key)
        .join(''),
    ).to.equal('5j3l.k2h$gg0G');
    expect(verifyReplay(el.replay).stats.keystrokes).to.equal(13);
  });

  it('never types a count into a cell', async () => {
    const { el } = await sudoku();
    await keys('i');
    expect(el.controller.cursor.mode()).to.equal('edit');
    el.controller.cursor.moveDown(5);
    expect([el.state.grid, el.state.cursor.row]).to.eql([el.definition.puzzle, 5]);
  });

  it('keeps the count of keystrokes when its key log is cleared', async () => {
    const { el } = await sudoku();
    await keys('jj');
    el.controller.clearKeyLog();
    await keys('l');
    expect([el.controller.keyLog.map(({ key }) => key), el.controller.scoreManager.totalKeystrokes]).to.eql([['l'], 3]);
  });

  it('pauses, resumes and restarts for its timer methods', async () => {
    const { el, log } = await sudoku();
    const { scoreManager } = el.controller;
    el.act({ kind: 'advance', ms: 5000 });
    expect(scoreManager.timeValue).to.be.at.least(5000);
    for (const method of ['stopTimer', 'startTimer', 'resetTimer']) scoreManager[method]();
    expect(log.of('game-status').map(({ status }) => status)).to.eql([
      'started',
      'paused',
      'started',
      'waiting',
      'started',
    ]);
    expect(scoreManager.timeValue).to.equal(0);
  });

  it('cannot be told that it has won', async () => {
    const { el } = await sudoku();
    const { setGameStatus, togglePause, quitGame, startGame, scoreManager } = el.controller;
    const steps = [
      () => setGameStatus('game-won'),
      togglePause,
      () => togglePause(true),
      () => setGameStatus('started'),
      quitGame,
      startGame,
    ];
    expect(steps.map((step) => (step(), el.controller.gameStatus))).to.eql([
      'started',
      'paused',
      'paused',
      'started',
      'waiting',
      'started',
    ]);
    expect(scoreManager.finalScore).to.equal(null);
    for (const blank of blanksOf(el.definition)) el.act({ kind: 'tap', ...blank });
    expect([el.status, scoreManager.finalScore]).to.eql(['game-won', el.score]);
  });
});
