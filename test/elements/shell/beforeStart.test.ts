import { expect } from '@open-wc/testing';
import { mount, part, until } from '../../support/browser.js';
import '../../../src/games/vim-sudoku/index.js';

async function gameWith(beforeStart, attributes = '') {
  const { el } = await mount(`<vim-sudoku storage="off" time-limit="60" ${attributes}></vim-sudoku>`);
  el.controller.beforeStart = beforeStart;
  return el;
}

describe('controller.beforeStart', () => {
  it('holds a start, with a progress bar, and then gives all of its options', async () => {
    let answer;
    const el = await gameWith(() => new Promise((resolve) => (answer = resolve)));
    const starting = el.start();
    await until(() => part(el, 'progress'));
    expect(el.status).to.equal('waiting');
    answer({ seed: 7, removedCells: 3 });
    expect(await starting).to.be.true;
    expect(el.replay.options).to.include({ seed: 7, removedCells: 3, timeLimit: 600 });
    expect(JSON.parse(el.save()).run.seed).to.equal(7);
  });

  it('leaves a daily known by its date', async () => {
    const el = await gameWith(async () => ({ seed: 7 }), 'seed="daily"');
    await el.start();
    expect(el.replay.options.seed).to.equal(7);
    expect(JSON.parse(el.save()).run).to.include({ daily: true, seed: new Date().toLocaleDateString('sv') });
  });

  it('lets the game play its own options when it gives none', async () => {
    const el = await gameWith(async () => undefined, 'seed="5"');
    await el.start();
    expect(el.replay.options).to.include({ seed: 5, timeLimit: 60 });
  });

  it('starts nothing after a quit', async () => {
    const el = await gameWith(async () => ({ seed: 7 }));
    const starting = el.start();
    el.quit();
    expect(await starting).to.be.false;
    expect(el.status).to.equal('waiting');
  });

  it('reports a failure or bad options, and still offers Play', async () => {
    for (const beforeStart of [
      () => Promise.reject(new Error('no answer')),
      async () => ({ seed: 1, timeLimit: -1 }),
    ]) {
      const el = await gameWith(beforeStart);
      const messages = [];
      el.addEventListener('game-error', ({ detail }) => messages.push(detail.message));
      expect(await el.start()).to.be.false;
      await el.updateComplete;
      expect(messages.join()).to.match(/no answer|time-limit/);
      expect(part(el, 'start-button')).to.exist;
    }
  });
});
