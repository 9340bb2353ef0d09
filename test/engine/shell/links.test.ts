import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';
import { froggerRules } from '../../../src/games/lane-frogger/engine/rules.js';
import { ninjaRules } from '../../../src/games/night-ninja/engine/rules.js';
import { sudokuRules } from '../../../src/games/vim-sudoku/engine/rules.js';
import { addressWith, codeIn } from '../../../src/shell/features/challenges/address.js';
import { decodeLink, encodeLink } from '../../../src/shell/features/challenges/linkCode.js';
import { linkContentOf } from '../../../src/shell/features/challenges/linkContent.js';
import { openLink } from '../../../src/shell/features/challenges/openLink.js';
import { shareUrlInput } from '../../../src/shell/kernel/options/Inputs.js';
import { fingerprint } from '../../../src/shell/kernel/options/runInfo.js';
import { footballRun, froggerRun, ninjaRun, sudokuRun } from '../../support/usualRuns.js';
import * as football from '../../../src/games/football-sim/ghost.js';
import * as frogger from '../../../src/games/lane-frogger/racing.js';
import * as ninja from '../../../src/games/night-ninja/ghost.js';
import { fetchNights } from '../../../src/games/night-ninja/nights.js';
import * as sudoku from '../../../src/games/vim-sudoku/ghost.js';

// The element's rules would fetch this, and the engine's have no need to.
await fetchNights();

const GAMES = {
  'vim-sudoku': { rules: sudokuRules, racing: sudoku.racing },
  'lane-frogger': { rules: froggerRules, racing: frogger.racing },
  'night-ninja': { rules: ninjaRules, racing: ninja.racing },
  'football-sim': { rules: footballRules, racing: football.racing },
};
const seed = '2027-01-04';
const fixture = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8'));
const contentOf = (replay, host = {}) => linkContentOf(GAMES[replay.game], replay, host);

async function open(game, code) {
  const task = openLink(GAMES[game], code, () => true);
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    await value;
  }
}

describe('a link to a usual run', () => {
  const runs = {
    'an easy sudoku': () => sudokuRun({ seed }),
    'a hard sudoku': () => sudokuRun({ seed, difficulty: 'hard' }),
    'three levels of frogger': () => froggerRun({ seed }, 3),
    "the ninja's campaign": () => ninjaRun({ seed }, 12),
    'five endless nights': () => ninjaRun({ seed, mode: 'endless' }, 5),
    'a classic match': () => footballRun({ seed, control: 'home', preset: 'classic', minutes: 2 }),
    'a four-minute match': () => footballRun({ seed, control: 'home', minutes: 4 }),
  };
  for (const [name, play] of Object.entries(runs)) {
    it(`is short, and opens as the same run: ${name}`, async (t) => {
      const run = play();
      const replay = run.replay();
      const code = await encodeLink(contentOf(replay));
      t.diagnostic(`${code.length} characters`);
      assert.ok(code.length < 1900, `${code.length} characters`);
      const { course, ghost, result } = await open(replay.game, code);
      assert.deepEqual(course.definition, replay.definition);
      assert.equal(result.score, replay.result.score);
      assert.deepEqual(course.rules.snapshot(ghost.at(Infinity)), run.state);
    });
  }

  it('names a preset in the place of its board', () => {
    const host = { preset: 'curb-hopper', seed: 'daily' };
    const { inputs } = contentOf(froggerRun({ ...host, seed }, 0).replay(), host);
    assert.equal(JSON.stringify(inputs), JSON.stringify({ seed, preset: 'curb-hopper' }));
  });
});

describe('a link made by an earlier release', () => {
  for (const { game, code, score, definition } of fixture('links/format-1.json')) {
    it(`opens on the same course with the same score: ${game} ${score}`, async () => {
      const { course, result } = await open(game, code);
      assert.equal(result.score, score);
      assert.equal(fingerprint(course.definition), definition);
    });
  }

  for (const name of ['sudoku-daily', 'sudoku-hint', 'frogger-hard-combo', 'ninja-endless', 'football-home-easy']) {
    it(`plays under its run's own rules and generator: ${name}`, async () => {
      const { replay } = fixture(`release-1/replays/${name}.json`);
      const { course, result } = await open(replay.game, await encodeLink(contentOf(replay)));
      assert.deepEqual([course.rules.version, course.rules.generator], [1, 1]);
      assert.deepEqual(course.definition, replay.definition);
      assert.equal(result.score, replay.result.score);
    });
  }
});

describe('a link to a ranked daily', () => {
  const code =
    '1.eJwdjUEKwzAMBP-yZwUcH0LxH_IIJVaoQbUhUgIl-O_FPe7OsPsgc9Ev0oPMLkiIIS7THKe4gOC86Sh52tAJp9ilPuR2-d4-A2kzx0BsrSLhlnfZVUCwvZ2C9AqEfJ3spdXVRg6BYM5uY0nlFkWaO4HNirlkpIPVpBMq_z9WLug_qy815w';

  it('opens as it was first written', async () => {
    const { course, name, result, ghost } = await open('lane-frogger', code);
    assert.deepEqual([course, name, result.score, ghost], [{ date: '2026-12-26', table: 'a-b' }, 'Mai', 80, undefined]);
  });

  it('is refused without a date or a score', async () => {
    const content = await decodeLink(code);
    const changed = async (change) => open('lane-frogger', await encodeLink({ ...content, ...change }));
    await assert.rejects(changed({ daily: { date: 'soon' } }), /has no date/);
    await assert.rejects(changed({ result: { score: 'many' } }), /has no score/);
  });
});

describe('a link from outside', () => {
  const good = contentOf(sudokuRun({ seed }).replay());
  const refused = async (changes, message, game = 'vim-sudoku') =>
    assert.rejects(open(game, await encodeLink({ ...good, ...changes })), message);

  it('cannot claim a score that its moves do not give', () =>
    refused({ result: { outcome: 'won', score: 5000 } }, /claims the result/));

  it('is refused when it is cut short, or any character has changed', async () => {
    const code = await encodeLink(good);
    for (let i = 2; i < code.length - 2; i += 37) {
      await assert.rejects(decodeLink(code.slice(0, i)));
      await assert.rejects(decodeLink(code.slice(0, i) + (code[i] === 'A' ? 'B' : 'A') + code.slice(i + 1)));
    }
  });

  it('opens with a full stop after it', async () => {
    assert.deepEqual((await decodeLink(`${await encodeLink(good)}.`)).moves, good.moves);
  });

  it('never ends in a sign that Markdown drops, and an older one that has lost its own still opens', async () => {
    let mended = 0;
    for (let name = 0; name < 400; name++) {
      assert.match(await encodeLink({ name }), /[A-Za-z\d]$/);
      const old = `1.${deflateSync(JSON.stringify({ name: `${name}`.repeat((name % 3) + 1) })).toString('base64url')}`;
      if (!/[-_]$/.test(old)) continue;
      assert.deepEqual(await decodeLink(old.replace(/[-_]+$/, '')), await decodeLink(old));
      mended++;
    }
    assert.ok(mended > 0);
  });

  it('is held to limits on its length, its decompressed size and its cost', async () => {
    await assert.rejects(decodeLink(`1.${'A'.repeat(40_000)}`), /limit of 32000 characters/);
    await refused({ name: ' '.repeat(5_000_000) }, /limit of 256000 bytes/);
    await refused({ rules: 2, moves: Array(900).fill('K'), waits: Array(901).fill(0) }, /limit of 2000000 steps/);
    const levels = { rules: 1, generator: 1, moves: Array(99).fill([]), waits: Array(100).fill(0) };
    await refused({ ...levels, inputs: { seed, mode: 'endless' } }, /limit of 2000000 steps/, 'night-ninja');
  });

  it('cannot bring a level of its own, or skip one', () => {
    const skip = { rules: 1, generator: 1, moves: [[{ map: ['SE'] }, 1]], waits: [0, 0] };
    return refused({ ...skip, inputs: { seed, mode: 'endless' } }, /skips a level/, 'night-ninja');
  });

  it('says when it needs a newer release', async () => {
    await assert.rejects(decodeLink('2.abc'), { code: 'future-format' });
    await refused({ rules: 99 }, { code: 'future-format' });
    await refused({ generator: 99 }, { code: 'future-format' });
  });

  it('needs a whole score if it has no moves', () =>
    refused({ moves: undefined, waits: undefined, result: { score: '<b>', durationMs: 1 } }, /has no score/));

  it('has its name cut to 40 characters, and dropped if it is not text', async () => {
    const nameOf = async (name) => (await open('vim-sudoku', await encodeLink({ ...good, name }))).name;
    assert.equal(await nameOf('🐸'.repeat(99)), '🐸'.repeat(40));
    assert.equal(await nameOf({ html: 1 }), '');
  });
});

describe('the address of a link', () => {
  const addressOn = (URL, shareUrl = 'here') => addressWith({ URL, baseURI: URL }, shareUrl, 'vim-sudoku', '1.new');
  const cases = {
    '': '#vim-sudoku=1.new',
    '?a=1#vim-sudoku=1.old': '?a=1#vim-sudoku=1.new',
    '#/games/sudoku': '#/games/sudoku?vim-sudoku=1.new',
    '#!/play?tab=2': '#!/play?tab=2&vim-sudoku=1.new',
    '#/play?vim-sudoku=1.old&tab=2': '#/play?tab=2&vim-sudoku=1.new',
    '#/play?vim-sudoku=1.old': '#/play?vim-sudoku=1.new',
  };
  for (const [before, after] of Object.entries(cases)) {
    it(`keeps the page's own part of "${before}"`, () => {
      const address = addressOn(`https://site.test/${before}`);
      assert.equal(address, `https://site.test/${after}`);
      assert.equal(codeIn(new URL(address).hash, 'vim-sudoku'), '1.new');
      assert.equal(codeIn(new URL(address).hash, 'night-ninja'), undefined);
    });
  }

  it('is found after a mail program has escaped its signs', () => {
    assert.equal(codeIn('#vim-sudoku%3D1%2Ea%2Db_c', 'vim-sudoku'), '1.a-b_c');
    assert.equal(codeIn('#/play?tab%3D2%26vim-sudoku%3d1.abc', 'vim-sudoku'), '1.abc');
  });

  it('may be relative, and must lead to a web page', () => {
    assert.equal(addressOn('https://site.test/a/b#c', '../play'), 'https://site.test/play#vim-sudoku=1.new');
    assert.equal(shareUrlInput(' HERE ', 'share-url'), 'here');
    for (const bad of ['javascript:alert(1)', 'https://', 'mailto:a@site.test']) {
      assert.throws(() => shareUrlInput(bad, 'share-url'), /share-url: .* is not a web address/);
    }
  });
});
