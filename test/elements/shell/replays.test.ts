import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  click,
  find,
  frames,
  mount,
  part,
  play,
  plugGamepads,
  press,
  textOf,
  until,
} from '../../support/browser.js';
import '../../support/coin-chase/index.js';
import { collectCoins } from '../../support/coin-chase/rules.js';

const GAME = '<coin-chase seed="7"></coin-chase>';

async function won(idleMs = 0) {
  const played = await play(GAME);
  collectCoins((action) => played.el.act(action), played.el.definition.coins, idleMs);
  await played.el.updateComplete;
  played.log.length = 0;
  return played;
}

/** A save whose loading can stop part of the way. */
async function longSave() {
  const { el } = await play('<coin-chase seconds="0" storage="off"></coin-chase>');
  el.act({ kind: 'advance', ms: 80_000_000 });
  const save = el.save();
  el.remove();
  return save;
}

/** However fast the machine is, the first slice's time runs out. */
function loadSlowly(el, save) {
  let now = performance.now();
  performance.now = () => (now += 20);
  const loading = el.load(save);
  delete performance.now;
  return loading;
}

describe('saves', () => {
  beforeEach(() => localStorage.clear());

  it('open paused in another element, under the same id', async () => {
    const first = await play(GAME);
    first.el.act({ kind: 'advance', ms: 700 });
    const [save, state] = [first.el.save(), first.el.state];
    const { el, log } = await mount('<coin-chase storage="off"></coin-chase>');
    expect(await el.load(save)).to.equal(true);
    expect(el.state).to.eql(state);
    expect(log[0]).to.include({ status: 'paused', reason: 'restore', run: first.log[0].run, seed: 7 });
  });

  it('that are bad fire game-error and leave the run alone', async () => {
    const { el, log } = await play(GAME);
    for (const text of ['', '{', null, el.save().replace('coin-chase', 'chess')])
      expect(await el.load(text)).to.equal(false);
    expect(await el.watch({ format: 9 })).to.equal(false);
    expect(log.of('game-error').map(({ field }) => field)).to.eql(['save', 'save', 'save', 'save', 'replay']);
    expect([el.status, log.of('game-over')]).to.eql(['started', []]);
  });

  it('of a finished run show its result without counting it again', async () => {
    const { el, log } = await won();
    const save = el.save();
    el.quit();
    await el.load(save);
    expect([el.status, el.score, el.results.length, log.of('game-over')]).to.eql(['game-won', 300, 1, []]);
  });

  it('are superseded by a later start or quit', async () => {
    const save = await longSave();
    const { el } = await mount(GAME);
    expect(await Promise.all([loadSlowly(el, save), el.start()])).to.eql([false, true]);
    const loading = loadSlowly(el, save);
    el.quit();
    expect([await loading, el.status]).to.eql([false, 'waiting']);
  });

  it('leave the current run going until they are ready', async () => {
    const save = await longSave();
    const { el, log } = await play(GAME);
    const loading = loadSlowly(el, save);
    expect([el.status, log.of('game-over')]).to.eql(['started', []]);
    await loading;
    expect([el.status, log.of('game-over').length]).to.eql(['paused', 1]);
  });
});

describe('the replay viewer', () => {
  beforeEach(() => localStorage.clear());

  it('plays to the same state, firing only statuses and storing nothing', async () => {
    const { el, log } = await won();
    const [state, storage] = [el.state, { ...localStorage }];
    await click(part(el, 'watch-button'));
    expect([el.status, el.act({ kind: 'peek' }).reason]).to.eql(['replaying', 'not-running']);
    await until(() => buttonNamed(el, 'Watch again'));
    expect(el.state).to.eql(state);
    await press('Escape');
    expect(log.map(({ type, status }) => status ?? type)).to.eql(['replaying', 'game-won']);
    expect({ ...localStorage }).to.eql(storage);
  });

  it('pauses, seeks and changes speed', async () => {
    const { el } = await won(20_000);
    await el.watch(JSON.stringify(el.replay));
    await el.updateComplete;
    await click(buttonNamed(el, 'Pause'));
    await click(find(el, '.viewer input'));
    const { ms } = el.state;
    expect(ms).to.be.within(9000, 13_000);
    await frames(5);
    expect(el.state.ms).to.equal(ms);
    await press('ArrowLeft');
    expect(el.state.ms).to.be.within(ms - 1200, ms - 900);
    await click(buttonNamed(el, '1×'));
    expect(buttonNamed(el, '2×')).not.to.equal(undefined);
    await press('Space');
    await until(() => el.state.ms > ms);
  });

  it('keeps a run in progress, paused, for afterwards', async () => {
    const { el, log } = await won();
    const { replay } = el;
    await el.start();
    const save = el.save();
    await el.watch(replay);
    await frames(3);
    el.stopWatching();
    expect([el.status, el.save(), log.of('game-over')]).to.eql(['paused', save, []]);
  });
});

describe('the result screen', () => {
  beforeEach(() => localStorage.clear());

  it('copies a short result, or shows it where there is no clipboard', async () => {
    const { el } = await won();
    const copied = [];
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    await click(part(el, 'share-button'));
    const text = textOf(find(el, 'output'));
    expect(text).to.match(/^Coin Chase · ★★★ · 300 points$/);
    navigator.clipboard.writeText = async (line) => copied.push(line);
    await click(part(el, 'share-button'));
    delete navigator.clipboard.writeText;
    expect([copied, textOf(part(el, 'share-button'))]).to.eql([[text], 'Copied']);
  });
});

describe('a gamepad', () => {
  it('works the screens, steers and pauses, but only with focus', async () => {
    const { el } = await mount('<coin-chase storage="off"></coin-chase>');
    const gamepad = plugGamepads();
    await gamepad.push(0);
    expect(el.status).to.equal('waiting');
    el.focus();
    for (const button of [15, 0, 9, 15]) await gamepad.push(button);
    expect([el.status, el.definition.options.difficulty, el.state.way]).to.eql(['started', 'easy', 1]);
    await gamepad.push(9);
    gamepad.unplug();
    expect(el.status).to.equal('paused');
  });
});
