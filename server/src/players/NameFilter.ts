import { hash } from 'node:crypto';
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from 'obscenity';
import topLevelDomains from 'tlds' with { type: 'json' };
import type { Review } from '../database/tables.js';
import { isVisible, plainOf } from './names.js';

/** Raise it when the checks change, so that stored names are checked again. */
const CHECKS_VERSION = 1;
const DOMAINS = new Set(topLevelDomains);

/** Marks piled so high that they cover the rows above. */
const STACKED_MARKS = /\p{M}{4}/u;
const ADDRESS_START = /:\/\/|\bwww\.|\d{1,3}\.\d{1,3}\.\d{1,3}\.\d/;
/** A full stop as people write it to get past a filter. "J. Li" is a name, so a space after it alone does not count. */
const DISGUISED_DOT = / ?[([](?:\.|dot)[)\]] ?| dot | \. ?|。/g;
const AFTER_A_DOT = /(?<=[\p{L}\p{N}]\.)\p{L}+/gu;
/** What stands between letters that are spelt out one by one. */
const BETWEEN_SINGLE_LETTERS = /(?<=(?<!\p{L})\p{L})[ ._*-]+(?=\p{L}(?!\p{L}))/gu;
/** A number by itself is no word in disguise, and every stand-in name has one. */
const NUMBER = /(?<!\S)\d+(?!\S)/g;
const SEPARATORS = /[\s._*-]/g;

function hasWebAddress(plain: string): boolean {
  const text = plain.replace(DISGUISED_DOT, '.');
  return ADDRESS_START.test(text) || (text.match(AFTER_A_DOT) ?? []).some((word) => DOMAINS.has(word));
}

/** Finds the names that the owner should see before anybody else does. */
export class NameFilter {
  /** Changes whenever a name could be judged differently. */
  readonly fingerprint: string;
  readonly #obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  readonly #blocked: string[];
  readonly #disguisedBlocked: RegExpMatcher;

  constructor(blocked: string[]) {
    this.#blocked = blocked.map((term) => plainOf(term).replace(SEPARATORS, '')).filter(Boolean);
    this.fingerprint = hash('sha256', JSON.stringify([CHECKS_VERSION, this.#blocked]));
    const patterns = this.#blocked.map((term) => parseRawPattern(term.replace(/[\\[\]?|]/g, '\\$&')));
    this.#disguisedBlocked = new RegExpMatcher({
      blacklistedTerms: assignIncrementingIds(patterns),
      blacklistMatcherTransformers: [
        resolveConfusablesTransformer(),
        resolveLeetSpeakTransformer(),
        toAsciiLowerCaseTransformer(),
      ],
    });
  }

  review(name: string): Review {
    const plain = plainOf(name);
    const isUnreadable = !isVisible(name) || STACKED_MARKS.test(name);
    const isFlagged = isUnreadable || hasWebAddress(plain) || this.#isObscene(plain) || this.#isBlocked(plain);
    return isFlagged ? 'flagged' : 'clean';
  }

  #isObscene(plain: string): boolean {
    return this.#obscenities.hasMatch(plain.replace(NUMBER, '').replace(BETWEEN_SINGLE_LETTERS, ''));
  }

  #isBlocked(plain: string): boolean {
    if (!this.#blocked.length) return false;
    const joined = plain.replace(SEPARATORS, '');
    return this.#blocked.some((term) => joined.includes(term)) || this.#disguisedBlocked.hasMatch(joined);
  }
}
