import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { createMatch } from '../../src/games/football-sim/engine/index.js';
import { createFrogger } from '../../src/games/lane-frogger/engine/index.js';
import { createNinja } from '../../src/games/night-ninja/engine/index.js';
import { createSudoku } from '../../src/games/vim-sudoku/engine/index.js';
import { verifyReplay } from '../../src/verify.js';
import { GENERATORS, hashOf } from '../support/generators.js';
import { pinnedPart } from '../support/pinned.js';
import { releasesWith } from '../support/releases.js';

const CREATE = {
  'vim-sudoku': createSudoku,
  'lane-frogger': createFrogger,
  'football-sim': createMatch,
  'night-ninja': createNinja,
};

function filesIn(folder) {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return readdirSync(folder).map((name) => [name.replace('.json', ''), read(name)]);
}

const assertKeeps = (actual, pinned) => assert.deepEqual(pinnedPart(actual, pinned), pinned);

for (const [release, folder] of releasesWith('replays')) {
  describe(`the replays of ${release}`, () => {
    for (const [name, { expected, verdict, replay, state }] of filesIn(folder)) {
      it(`${name} verifies with its options`, () => {
        const actual = verifyReplay(replay, expected);
        assert.ok(actual.ok, actual.message);
        assertKeeps(actual, verdict);
      });

      it(`${name} opens to the same state, and is saved again as it was`, () => {
        const timeline = CREATE[replay.game](replay.definition);
        timeline.load(JSON.stringify(replay));
        assertKeeps(timeline.state, state);
        assertKeeps(timeline.replay(), replay);
      });
    }
  });
}

for (const [release, folder] of releasesWith('generators')) {
  describe(`the seeds of ${release}`, () => {
    for (const [game, variants] of filesIn(folder)) {
      for (const { options, unplayed, fields, hashes } of variants) {
        it(`give the same ${game} with ${JSON.stringify(options)}`, () => {
          const input = unplayed ? { definition: unplayed.definition } : options;
          const actual = hashes.map(([seed]) => [seed, hashOf(GENERATORS[game]({ ...input, seed }), fields)]);
          assert.deepEqual(actual, hashes);
        });

        if (!unplayed) continue;
        it(`still verify as the ${game} that ${JSON.stringify(options)} gave`, () => {
          for (const [seed] of hashes) {
            const seeded = { options: { ...unplayed.options, seed }, definition: { ...unplayed.definition, seed } };
            const verdict = verifyReplay({ ...unplayed, ...seeded }, { game, ...options, seed });
            assert.ok(verdict.ok, `seed ${seed}: ${verdict.message}`);
          }
        });
      }
    }
  });
}
