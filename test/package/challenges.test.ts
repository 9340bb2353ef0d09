import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PLAY } from './play.js';
import { openProfile, PHONE } from './profile.js';

/** Stands in for the system's share sheet, which a test cannot drive. */
const SHARE_SHEET = '<script>navigator.share = async (data) => void (window.shared = data);</script>';
const runOutClock = (tab) => tab.game((game) => game.act({ kind: 'advance', ms: 3_000_000 }));
/** Waiting for it to be visible polls, where a plain wait misses changes inside a shadow root. */
const untilOffered = (tab) => tab.page.waitForSelector('>>> [part~="challenge-button"]', { visible: true });

const GAMES = {
  'vim-sudoku': { attributes: 'removed-cells="3"', finish: (tab) => tab.enterDigits(3) },
  'lane-frogger': { attributes: '', target: '1 row in', finish: (tab) => PLAY['lane-frogger'](tab.page) },
  'night-ninja': { attributes: 'level="12"', finish: (tab) => tab.clearNinjaLevel() },
  'football-sim': {
    attributes: 'control="home" minutes="1"',
    finish: async (tab) => runOutClock(await tab.keys('ArrowRight')),
  },
};

describe('a shared link', () => {
  for (const [tag, { attributes, target, finish }] of Object.entries(GAMES)) {
    it(`takes <${tag}> from a stored result on a phone to a race in a clean profile`, async (t) => {
      const markup = (more) => `<${tag} ${attributes} ${more}></${tag}>`;
      const friend = await openProfile(t);
      const page = `${friend.addressOf(markup('share-url="here"'))}#/games`;

      const sender = await openProfile(t);
      const phone = await (await sender.open(SHARE_SHEET + markup(`share-url="${page}" player="Ann"`), PHONE)).play();
      await finish(phone);
      const [{ score, replay }] = await phone.events('game-over');
      await phone.reload();
      await phone.click('last-result-button');
      await phone.click('share-button');
      const { url } = await (await phone.page.waitForFunction(() => window.shared)).jsonValue();
      assert.ok(url.startsWith(`${page}?${tag}=1.`) && url.length < 2000, url);

      const tab = await friend.open(url);
      await untilOffered(tab);
      assert.match(await tab.text('challenge-button'), new RegExp(`^Beat ${target ?? score.toLocaleString('en')}`));
      await tab.play('challenge-button');
      assert.deepEqual(await tab.get('definition'), replay.definition);
      assert.match(await tab.text('ghost'), /^Ann \d/);

      await tab.reload();
      await untilOffered(tab);
      await tab.play('continue-button');
      assert.match(await tab.text('ghost'), /^Ann \d/);
      await finish(tab);
      assert.match(await tab.text('comparison'), /race.*You.*Ann/);
      const ends = (await tab.events('game-moment')).filter(({ kind }) => kind === 'challenge-end');
      assert.deepEqual(
        ends.map(({ rivalScore }) => rivalScore),
        [score],
      );
      assert.equal(tab.page.url(), url);
    });
  }
});
