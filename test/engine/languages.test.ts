import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { GAMES, LANGUAGES } from '../../scripts/games.mjs';
import { PRESETS } from '../../src/games/lane-frogger/engine/presets.js';
import { TOUR } from '../../src/games/lane-frogger/engine/tour/boards.js';
import { texts } from '../../src/languages/en.js';
import { fetchLanguagesWith } from '../../src/loader/fetchLanguages.js';
import { ALL_GAMES, languages, requests } from '../../src/shell/kernel/texts/registry.js';
import { dateText, translator } from '../../src/shell/kernel/texts/text.js';
import { releasesWith } from '../support/releases.js';

const PLURAL_ENDING = /_(zero|one|two|few|many)$/;
const placeholdersIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const mainKeys = (table) => Object.keys(table).filter((key) => !PLURAL_ENDING.test(key));

it('ships German, Spanish, French and Vietnamese', () => assert.deepEqual(LANGUAGES, ['de', 'es', 'fr', 'vi']));

for (const language of LANGUAGES) {
  await import(`../../src/languages/${language}.js`);

  describe(language, () => {
    for (const [tag, english] of Object.entries(texts)) {
      const byTag = languages.get(language);
      const table = { ...(GAMES.includes(tag) && byTag.get(ALL_GAMES)), ...byTag.get(tag) };

      it(`has the English keys of ${tag}, and no others`, () => {
        assert.deepEqual(mainKeys(table).sort(), mainKeys(english).sort());
      });

      it(`has the English placeholders of ${tag}`, () => {
        for (const [key, text] of Object.entries(table)) {
          const wanted = placeholdersIn(english[key.replace(PLURAL_ENDING, '')]);
          // A singular may spell its number out.
          const isNeeded = (name) => !key.endsWith('_one') || !['{count}', '{moves}'].includes(name);
          const found = placeholdersIn(text);
          assert.deepEqual(found.filter(isNeeded), wanted.filter(isNeeded), key);
          assert.ok(
            found.every((name) => wanted.includes(name)),
            key,
          );
          assert.equal(text === '', english[key] === '', key);
        }
      });

      if (new Intl.PluralRules(language).select(1) !== 'one') continue;

      it(`has each singular that English has in ${tag}`, () => {
        assert.deepEqual(
          Object.keys(english).filter((key) => !(key in table)),
          [],
        );
      });
    }
  });
}

for (const [release, file] of releasesWith('textKeys.json')) {
  it(`keeps every key that the messages of ${release} could set`, () => {
    const released = JSON.parse(readFileSync(file, 'utf8'));
    const lost = Object.entries(released).flatMap(([tag, keys]) => keys.filter((key) => !(key in texts[tag])));
    assert.deepEqual(lost, []);
  });
}

it('names everything that can kill a frog on the built-in boards', () => {
  const kindsOn = (lane) => lane.pieces.flatMap(({ kind }) => kind);
  const deadly = [...Object.values(PRESETS), ...TOUR].flatMap(({ board }) => [
    ...board.rows.flatMap(({ kind, lane }) =>
      ['road', 'rail', 'street'].includes(kind) ? kindsOn(lane) : (lane?.swap?.kind ?? []),
    ),
    ...(board.hazards ?? []).flatMap(({ lane }) => kindsOn(lane)),
  ]);
  const named = Object.keys(texts['lane-frogger']).flatMap((key) => /^kind_(.*)/.exec(key)?.[1] ?? []);
  assert.deepEqual(new Set(named), new Set(deadly));
});

describe('plurals', () => {
  const say = (lang, messages, counts) => counts.map((count) => translator(lang, [], [], messages)('n', { count }));

  it("follow the language's rules", () => {
    const days = { n: '{count} дня', n_one: '{count} день', n_few: '{count} дня', n_many: '{count} дней' };
    assert.deepEqual(say('ru', days, [1, 3, 5, 21]), ['1 день', '3 дня', '5 дней', '21 день']);
    assert.deepEqual(say('fr', { n: '{count} jours', n_one: '{count} jour' }, [0, 2]), ['0 jour', '2 jours']);
  });

  it('keep a singular that spells out its 1 for 1 alone, in any language', () => {
    assert.deepEqual(say('fr', { n: '{count} jours', n_one: 'un jour' }, [0, 1]), ['0 jours', 'un jour']);
    assert.deepEqual(say('vi', { n: '{count} ngày', n_one: 'một ngày' }, [1, 2]), ['một ngày', '2 ngày']);
  });
});

describe('numbers and dates', () => {
  it('are written as the language writes them', () => {
    const t = translator('de_DE', [], [{ n: '{count} / {code}' }]);
    assert.deepEqual([t('n', { count: 12345.5, code: '12345' }), t.number(0.5)], ['12.345,5 / 12345', '0,5']);
    assert.equal(dateText('2027-01-31', 'de'), '31.01.2027');
  });

  it('are English under a lang that is no language', () => {
    assert.deepEqual(
      [translator('{{ lang }}', [], []).number(1620), dateText('2027-01-31', '?')],
      ['1,620', 'Jan 31, 2027'],
    );
  });
});

describe('a language that is fetched', () => {
  it('is asked for once, and again after each failure, of which each element hears once', async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    let calls = 0;
    fetchLanguagesWith(['it'], async () => assert.ok(++calls > 2));
    assert.equal(calls, 0);
    const [first, second] = [t.mock.fn(), t.mock.fn()];
    for (const onFailure of [first, first, second]) requests.get('it')(onFailure);
    assert.equal(calls, 1);
    for (let minute = 0; minute < 4; minute++) {
      await new Promise(setImmediate);
      t.mock.timers.tick(60_000);
    }
    assert.deepEqual([calls, first.mock.callCount(), second.mock.callCount()], [3, 1, 1]);
  });
});
