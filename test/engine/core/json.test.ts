import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { canonical, readJson, sameJson } from '../../../src/core/json.js';
import { brackets } from '../../support/costlyReplays.js';

const SEEDED = { seed: 20_261_225, numRuns: 500 };

const read = (input) => readJson(input, 'save', 8);
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const wide = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, {}]));

describe('readJson', () => {
  it('takes 32 levels and refuses 33, as text or as a value', () => {
    for (const form of [String, JSON.parse]) {
      assert.equal(JSON.stringify(read(form(nested(32)))), nested(32));
      assert.throws(() => read(form(nested(33))), { code: 'too-deep' });
    }
  });

  it('takes 10,000 fields in each object and refuses more, as text or as a value', () => {
    const within = [wide(10_000), wide(10_000)];
    for (const form of [JSON.stringify, structuredClone]) {
      assert.deepEqual(read(form(within)), within);
      assert.throws(() => read(form([wide(10_001)])), { code: 'too-large', message: /10000 fields/ });
    }
  });

  it('refuses open brackets for their depth, before the parser meets them', () => {
    assert.throws(() => read(brackets()), { code: 'too-deep' });
  });

  it('counts nothing inside a string, whatever is escaped there', () => {
    const noise = fc.string({ unit: fc.constantFrom('[', '{', ':', '"', '\\'), maxLength: 200, size: 'max' });
    const property = fc.property(noise, noise, (key, text) => {
      assert.deepEqual(read(JSON.stringify({ [key]: [text, text] })), { [key]: [text, text] });
      assert.throws(() => read(`[${JSON.stringify(text)},${nested(32)}]`), { code: 'too-deep' });
    });
    fc.assert(property, SEEDED);
  });
});

describe('sameJson', () => {
  it('agrees with comparing canonical texts', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(0, -0, '0', null),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('a', '0', 'constructor'), fc.option(tie('value'), { nil: undefined })),
      ),
    }));
    const property = fc.property(value, value, (a, b) => {
      assert.equal(sameJson(a, b), canonical(a) === canonical(b));
      assert.ok(sameJson(a, JSON.parse(canonical(a))));
    });
    fc.assert(property, SEEDED);
  });
});
