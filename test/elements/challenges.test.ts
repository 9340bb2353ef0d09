import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { createMatch, matchDefinition } from '../../src/games/football-sim/engine/index.js';
import { encodeLink } from '../../src/shell/features/challenges/linkCode.js';
import {
  buttonNamed,
  click,
  find,
  findAll,
  frames,
  hesitate,
  mount,
  part,
  press,
  pretendTouch,
  textOf,
  until,
} from '../support/browser.js';
import { froggerRun, ninjaRun, sudokuRun } from '../support/usualRuns.js';
import { clear } from './night-ninja/support.js';

const seed = 7;
const cached = (make) => {
  let value;
  return () => (value ??= make().replay());
};
const standStill = (game) => (game.dispatch({ kind: 'advance', ms: 3_000_000 }), game);
const runOut = (el) => el.act({ kind: 'advance', ms: 3_000_000 });
async function clearAll(el) {
  while (el.status === 'started') {
    await clear(el);
    el.act({ kind: 'next-level' });
  }
}

const GAMES = {
  'vim-sudoku': { replay: cached(() => sudokuRun({ seed })), finish: runOut },
  'lane-frogger': { replay: cached(() => froggerRun({ seed }, 1)), finish: runOut },
  'night-ninja': { replay: cached(() => ninjaRun({ seed, level: 11 }, 2)), finish: clearAll },
  'football-sim': {
    replay: cached(() => standStill(createMatch(matchDefinition({ seed, control: 'home', minutes: 2 })))),
    finish: runOut,
  },
};
const moments = (log, kind) => log.of('game-moment').filter((moment) => moment.kind === kind);
const setFragment = (fragment) => history.replaceState(null, '', location.href.split('#')[0] + fragment);
const game = (tag, attributes = '') => mount(`<${tag} storage="off" auto-pause="off" ${attributes}></${tag}>`);
const shown = async (el, name) => (await el.updateComplete, textOf(part(el, name)));

/** Presses Share, and gives what was copied. */
async function share(el) {
  let copied;
  navigator.clipboard.writeText = async (text) => void (copied = text);
  navigator.clipboard.write = async ([item]) => void (copied = await (await item.getType('text/plain')).text());
  await el.updateComplete;
  part(el, 'share-button').click();
  await until(() => copied);
  return copied;
}

async function linkTo(replay, attributes = '') {
  const { el } = await game(replay.game, `share-url="here" ${attributes}`);
  await el.load(JSON.stringify(replay));
  const link = new URL((await share(el)).split('\n')[1]);
  el.remove();
  return link;
}

async function follow(tag, fragment, attributes = '') {
  setFragment(fragment);
  const mounted = await game(tag, `share-url="here" ${attributes}`);
  await until(() => part(mounted.el, 'challenge'));
  return mounted;
}

const ghostOf = async (el) => (await el.updateComplete, findAll(el, '.ghost span').map(textOf).join(' '));

async function racing(tag) {
  const mounted = await game(tag);
  expect(await mounted.el.race(GAMES[tag].replay(), 'Ann')).to.equal(true);
  return mounted;
}

afterEach(() => {
  setFragment('');
  localStorage.clear();
  delete navigator.clipboard.writeText;
  delete navigator.clipboard.write;
  delete navigator.share;
});

for (const [tag, { replay, finish }] of Object.entries(GAMES)) {
  describe(`a challenge in <${tag}>`, () => {
    it('goes from Share to an offer, a race on the same course and a comparison, each accessible', async () => {
      const { definition, result } = replay();
      const link = await linkTo(replay(), 'player="<img src=x>"');
      const { el, log } = await follow(tag, link.hash);
      expect(await shown(el, 'challenge')).to.contain('<img src=x> challenges you');
      expect(find(el, 'img')).to.equal(null);
      const toBeat = tag === 'lane-frogger' ? '5 home' : result.score.toLocaleString('en');
      expect(await shown(el, 'challenge-button')).to.contain(tag === 'football-sim' ? 'Beat 0–' : `Beat ${toBeat}`);
      expect(moments(log, 'challenge-open')).to.have.length(1);
      expect(moments(log, 'challenge-open')[0]).to.include({ rivalScore: result.score, verified: true });
      await expect(el).to.be.accessible();

      await click(part(el, 'challenge-button'));
      await until(() => el.status === 'started');
      expect(el.definition).to.deep.equal(definition);
      expect(await shown(el, 'ghost')).to.contain('<img src=x>');
      await finish(el);
      expect(await shown(el, 'comparison')).to.contain(toBeat);
      const [end, ...more] = moments(log, 'challenge-end');
      expect(more).to.deep.equal([]);
      expect(end).to.include({ score: el.score, rivalScore: result.score });
      expect(await shown(el, 'comparison')).to.contain({ won: 'won', lost: 'lost', draw: 'tie' }[end.outcome]);
      expect(textOf(find(el, '[role=status]'))).to.match(/\. .*race/);
      await expect(el).to.be.accessible();
      expect(log.of('game-error')).to.deep.equal([]);
    });

    it('leaves the run and its replay as they would be without a ghost', async () => {
      const ends = [];
      for (const withGhost of [true, false]) {
        const { el } = await game(tag);
        if (withGhost) await el.race(replay());
        else await el.load(JSON.stringify({ ...replay(), actions: [], result: { outcome: 'abandoned', score: 0 } }));
        el.pause();
        for (let step = 0; step < 4; step++) {
          el.resume();
          el.act({ kind: 'advance', ms: 5000 });
          el.pause();
          await frames();
        }
        expect(!!part(el, 'ghost')).to.equal(withGhost);
        el.resume();
        await finish(el);
        ends.push({ ...el.replay, actions: el.replay.actions.filter((entry) => typeof entry !== 'number') });
        el.remove();
      }
      expect(ends[0]).to.deep.equal(ends[1]);
    });
  });
}

describe('the ghost', () => {
  it("counts a sudoku rival's cells on the player's clock", async () => {
    const { el } = await racing('vim-sudoku');
    const blanks = el.definition.puzzle.split('.').length - 1;
    expect(await ghostOf(el)).to.equal(`Ann 0 of ${blanks} cells`);
    el.act({ kind: 'advance', ms: 60_000 });
    const [filled] = (await shown(el, 'ghost')).match(/\d+/);
    expect(Number(filled)).to.be.within(4, 20);
    el.act({ kind: 'advance', ms: 500_000 });
    expect(await ghostOf(el)).to.equal(`Ann ${blanks} of ${blanks} cells`);
    expect(el.state.grid).to.equal(el.definition.puzzle);
  });

  it('is a frog on the board', async () => {
    const { el } = await racing('lane-frogger');
    el.act({ kind: 'advance', ms: 1500 });
    el.pause();
    const { el: alone } = await game('lane-frogger');
    await alone.load(JSON.stringify(el.replay));
    const picture = async (frogger) => {
      frogger.scrollIntoView();
      frogger.requestUpdate();
      await hesitate();
      return find(frogger, 'canvas').toDataURL();
    };
    // The readout takes height from the board.
    part(el, 'ghost').style.display = 'none';
    const [withGhost, without] = [await picture(el), await picture(alone)];
    expect(await shown(el, 'ghost')).to.match(/^Ann 0 home Beat 5 home in \d:\d\d$/);
    expect(withGhost === without).to.equal(false);
    await el.load(JSON.stringify(el.replay));
    expect((await picture(el)) === without).to.equal(true);
  });

  it("gives a ninja rival's moves on this level, and their route only once it is cleared", async () => {
    const { el } = await racing('night-ninja');
    expect(await ghostOf(el)).to.equal(`Ann ${el.state.par} moves on this level`);
    expect(part(el, 'ghost-route')).to.equal(null);
    await clear(el);
    expect(part(el, 'ghost-route')).not.to.equal(null);
    await hesitate();
    await expect(el).to.be.accessible();
    el.act({ kind: 'next-level' });
    expect(await ghostOf(el)).to.equal(`Ann ${el.state.par} moves on this level`);
    expect(part(el, 'ghost-route')).to.equal(null);
  });

  it("has a football rival's score at this point of the match", async () => {
    const rival = createMatch(
      matchDefinition({ seed, control: 'home', preset: 'classic', difficulty: 'hard', minutes: 20 }),
    );
    let ms = 0;
    for (; !rival.state.score.away && !rival.state.score.home && rival.state.phase !== 'full-time'; ms += 2000) {
      rival.dispatch({ kind: 'advance', ms: 2000 });
    }
    const { home, away } = rival.state.score;
    expect(home + away).to.equal(1);
    const { el } = await game('football-sim');
    await el.race(rival.replay(), 'Ann');
    expect(await ghostOf(el)).to.equal('Ann 0–0');
    el.act({ kind: 'stick', x: 1, y: 0 });
    el.act({ kind: 'advance', ms });
    expect(await ghostOf(el)).to.equal(`Ann ${home}–${away}`);
  });

  it('is gone from the next ordinary run', async () => {
    const { el, log } = await racing('vim-sudoku');
    await el.start();
    await el.updateComplete;
    expect(part(el, 'ghost')).to.equal(null);
    expect(moments(log, 'challenge-end').map(({ outcome }) => outcome)).to.deep.equal(['abandoned']);
  });
});

describe('race()', () => {
  it('refuses a replay whose score was edited, and leaves the run as it was', async () => {
    const { el, log } = await game('vim-sudoku');
    await el.start();
    const { definition } = el;
    expect(await el.race({ ...GAMES['vim-sudoku'].replay(), result: { outcome: 'won', score: 1 } })).to.equal(false);
    expect(log.of('game-error')[0].message).to.match(/^replay: claims the result/);
    expect([el.status, el.definition]).to.deep.equal(['started', definition]);
  });

  it("is offered against one's own best on a fixed seed alone, also after a reload", async () => {
    for (const attributes of ['seed="7"', '']) {
      const markup = `<vim-sudoku auto-pause="off" ${attributes}></vim-sudoku>`;
      const first = await mount(markup);
      await first.el.race(GAMES['vim-sudoku'].replay());
      for (const [cell, digit] of [...first.el.definition.solution].entries()) {
        first.el.act({ kind: 'tap', row: Math.floor(cell / 9), col: cell % 9, digit: Number(digit) });
      }
      const { score } = first.el;
      await first.el.start();
      runOut(first.el);
      first.el.remove();
      const { el } = await mount(markup);
      expect(!!part(el, 'race-button')).to.equal(!!attributes);
      if (!attributes) continue;
      await click(part(el, 'race-button'));
      await until(() => el.status === 'started');
      expect(await shown(el, 'ghost')).to.contain('Your best');
      runOut(el);
      expect(await shown(el, 'challenge-button')).to.equal('Rematch');
      expect(await shown(el, 'comparison')).to.contain(`Your best ${score.toLocaleString('en')}`);
      el.remove();
    }
  });
});

describe('Share', () => {
  const { replay } = GAMES['vim-sudoku'];
  async function finished(attributes) {
    const mounted = await game('vim-sudoku', attributes);
    await mounted.el.load(JSON.stringify(replay()));
    await mounted.el.updateComplete;
    return mounted;
  }

  it('has no link without share-url, and then no link is opened', async () => {
    setFragment((await linkTo(replay())).hash);
    const { el, log } = await game('vim-sudoku');
    await hesitate();
    expect(part(el, 'challenge')).to.equal(null);
    await el.load(JSON.stringify(replay()));
    expect(await share(el)).to.match(/^Vim Sudoku · [^\n#]+$/);
    await until(() => moments(log, 'share').length);
    expect(moments(log, 'share')[0]).to.include({ method: 'clipboard', link: 'none' });
  });

  it("uses a phone's share sheet, copies if there is none, and does nothing if it is closed", async () => {
    const { el, log } = await finished('share-url="https://site.test/play"');
    pretendTouch(el);
    const sent = [];
    for (const closes of [true, false]) {
      navigator.share = async (data) => {
        sent.push(data);
        if (closes) throw new DOMException('', 'AbortError');
      };
      part(el, 'share-button').click();
      await until(() => sent.length === (closes ? 1 : 2));
    }
    expect(sent[1].url).to.match(/^https:\/\/site\.test\/play#vim-sudoku=1\.[\w-]+$/);
    expect(sent[1].text).not.to.match(/\d{5}/);
    navigator.share = undefined;
    expect(await share(el)).to.equal(`${sent[1].text}\n${sent[1].url}`);
    await until(() => buttonNamed(el, 'Copied'));
    expect(moments(log, 'share').map(({ method, link }) => `${method} ${link}`)).to.deep.equal([
      'sheet run',
      'clipboard run',
    ]);
  });

  it('hands the clipboard a promise, within the gesture, while the link is still being compressed', async () => {
    const { el } = await finished('share-url="here"');
    let item;
    navigator.clipboard.write = async (items) => void ([item] = items);
    el.player = 'Ann';
    part(el, 'share-button').click();
    expect(item).to.be.instanceOf(ClipboardItem);
    expect(await (await item.getType('text/plain')).text()).to.match(/#vim-sudoku=1\./);
  });

  it('falls back to the options and the score for a long run, which is offered as unverified', async () => {
    const { el: player } = await game('vim-sudoku', 'seed="7" time-limit="2900"');
    await player.start();
    for (const byte of crypto.getRandomValues(new Uint8Array(3000))) {
      player.act({ kind: 'advance', ms: (byte % 4) * 500 });
      player.act({ kind: 'key', key: 'hjkl0$wbe{}^1234'[byte >> 4] });
    }
    runOut(player);
    const { replay: long } = player;
    player.remove();
    const link = await linkTo(long);
    expect(link.hash.length).to.be.below(400);
    const { el, log } = await follow('vim-sudoku', link.hash);
    expect(await shown(el, 'challenge')).to.match(/^Your rival challenges you · unverified .* too long to fit/);
    expect(moments(log, 'challenge-open')[0].verified).to.equal(false);
    await click(part(el, 'challenge-button'));
    await until(() => el.status === 'started');
    expect(el.definition).to.deep.equal(long.definition);
  });
});

describe('opening a link', () => {
  const fragment = async (replay = GAMES['vim-sudoku'].replay()) => (await linkTo(replay)).hash;

  async function expectRefusal(hash, attributes, text, reason) {
    const { el, log } = await follow('vim-sudoku', hash, attributes);
    expect(await shown(el, 'challenge')).to.match(text);
    expect(part(el, 'challenge-button')).to.equal(null);
    expect(log.of('game-error').map(({ field }) => field)).to.deep.equal(['challenge']);
    expect(moments(log, 'challenge-refused').map((moment) => moment.reason)).to.deep.equal([reason]);
    await expect(el).to.be.accessible();
    await click(part(el, 'start-button'));
    await until(() => el.status === 'started');
    expect(part(el, 'ghost')).to.equal(null);
    el.remove();
  }

  it('starts no other game at a key while it is being opened', async () => {
    const hash = await fragment();
    const { DecompressionStream } = window;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    window.DecompressionStream = function (format) {
      const { writable, readable } = new DecompressionStream(format);
      return { writable, readable: readable.pipeThrough(new TransformStream({ start: () => held })) };
    };
    try {
      setFragment(hash);
      const { el, log } = await game('vim-sudoku', 'share-url="here"');
      await until(() => find(el, '.opening'));
      el.focus();
      await hesitate();
      await press('Space');
      release();
      await until(() => part(el, 'challenge-button') || el.status === 'started');
      expect([el.status, log.of('game-status')]).to.eql(['waiting', []]);
    } finally {
      window.DecompressionStream = DecompressionStream;
    }
  });

  it('says that it is at odds once the game that it suited has left the page', async () => {
    const hash = await fragment();
    (await follow('vim-sudoku', hash)).el.remove();
    await expectRefusal(hash, 'seed="8"', /not for the game on this page/, 'other-options');
  });

  it('says that it is damaged, and offers the ordinary game', async () => {
    await expectRefusal((await fragment()).slice(0, -40), '', /damaged/, 'damaged');
    await expectRefusal(`#vim-sudoku=${await encodeLink(null)}`, 'lang="vi"', /bị hỏng/, 'damaged');
    await expectRefusal('#vim-sudoku=9.AAAA', '', /another version/, 'unsupported');
  });

  for (const attributes of ['seed="8"', 'difficulty="hard"', 'seed="daily"']) {
    it(`says that it is at odds with ${attributes}`, async () =>
      expectRefusal(await fragment(), attributes, /not for the game on this page/, 'other-options'));
  }

  it("takes an earlier day's daily, as a late one, and never a later day's", async () => {
    await expectRefusal(
      await fragment(sudokuRun({ seed: '2999-01-01' }).replay()),
      'seed="daily"',
      /not for/,
      'other-options',
    );
    const { el } = await follow(
      'vim-sudoku',
      await fragment(sudokuRun({ seed: '2020-01-01' }).replay()),
      'seed="daily"',
    );
    await click(part(el, 'challenge-button'));
    await until(() => el.status === 'started');
    runOut(el);
    expect(el.results[0]).to.include({ seed: '2020-01-01', daily: true, late: true });
  });

  it("is held to its own day's schedule", async () => {
    const hash = await fragment(sudokuRun({ seed: '2020-01-01', difficulty: 'medium' }).replay());
    const scheduled = (difficulty) => `seed="daily" schedule='{"2020-01-01":{"difficulty":"${difficulty}"}}'`;
    await expectRefusal(hash, scheduled('hard'), /not for/, 'other-options');
    const { el } = await follow('vim-sudoku', hash, `difficulty="easy" ${scheduled('medium')}`);
    expect(part(el, 'challenge-button')).not.to.equal(null);
  });

  it("works from and to a daily's done screen", async () => {
    const markup = '<vim-sudoku seed="daily" share-url="here" auto-pause="off"></vim-sudoku>';
    const first = await mount(markup);
    await first.el.start();
    const { definition } = first.el;
    runOut(first.el);
    first.el.remove();
    const { el } = await mount(markup);
    expect(part(el, 'done-screen')).not.to.equal(null);
    location.hash = new URL((await share(el)).split('\n')[1]).hash;
    await until(() => part(el, 'challenge-button'));
    await expect(el).to.be.accessible();
    await click(part(el, 'challenge-button'));
    await until(() => part(el, 'ghost'));
    expect(el.definition).to.deep.equal(definition);
  });

  it("holds autostart back, starts on Enter, and leaves a hash router's address alone", async () => {
    setFragment('#/games?tab=2');
    const hash = await fragment();
    expect(hash).to.match(/^#\/games\?tab=2&vim-sudoku=1\./);
    const { el } = await follow('vim-sudoku', hash, 'autostart');
    await hesitate();
    expect(el.status).to.equal('waiting');
    el.focus();
    await press('Enter');
    await until(() => part(el, 'ghost'));
    expect(location.hash).to.equal(hash);
  });

  it('follows a link that is pasted into an open page', async () => {
    const hash = await fragment();
    const { el } = await game('vim-sudoku', 'share-url="here"');
    location.hash = hash;
    await until(() => part(el, 'challenge-button'));
    location.hash = '#/elsewhere';
    await until(() => !part(el, 'challenge'));
  });
});
