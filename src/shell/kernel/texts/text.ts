import { refuse, show } from '../../../core/InputError.js';
import { isObject, own } from '../../../core/json.js';
import { structured, type Parser } from '../../../core/options.js';

export type Locale = Readonly<Record<string, string>>;
/** Every key of an English locale. Singular forms differ by language, so any key may have one. */
export type Translation<English> = Record<Exclude<keyof English, `${string}_one`>, string> &
  Partial<Record<`${keyof English & string}_one`, string>>;
export type Params = Readonly<Record<string, string | number>>;

export interface Translate {
  (key: string, params?: Params): string;
  /** `1,620`, as the language writes it. Text is returned as it is. */
  number(value: number | string, style?: Intl.NumberFormatOptions): string;
}

/** A text's key and its parameters, to be put into words later, in whatever language the player has then. */
export type Phrase = readonly [key: string, params?: Params];

/** Texts by key, for any language; or by language and then by key; or both. */
export type Messages = Readonly<Record<string, string | Locale>>;

const normalTag = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

export const messagesInput: Parser<Messages> = (raw, field) => {
  const messages = structured(raw, field);
  if (!isObject(messages)) return refuse(field, 'is a list; use an object of texts, or of languages');
  for (const [key, value] of Object.entries(messages)) {
    for (const [inner, text] of isObject(value) ? Object.entries(value) : [[key, value]]) {
      if (typeof text !== 'string') refuse(field, `${show(inner)} is ${show(text)}; use text`);
    }
  }
  return messages as Messages;
};

/** `pt` for `pt-BR`. */
export const languageOf = (lang: string): string => normalTag(lang).split('-')[0];

/** A tag that `Intl` accepts, which a page's `lang` need not be. */
function localeOf(lang: string): string {
  try {
    return Intl.getCanonicalLocales(normalTag(lang))[0];
  } catch {
    return 'en';
  }
}

/**
 * Falls back from region to language to English to the key, with the host's `messages` ahead of the built-in texts at
 * each step. Within one table, `key_<variant>` is preferred, and so is the plural form for `count`, such as `key_few`.
 */
export function translator(
  lang: string,
  translated: readonly (Locale | undefined)[],
  english: readonly Locale[],
  messages: Messages = {},
  variant?: string,
): Translate {
  const given = (tag: string) => Object.entries(messages).find(([key]) => normalTag(key) === tag)?.[1];
  const inLanguage = [given(normalTag(lang)), given(languageOf(lang)), messages, ...translated];
  const tables = [...inLanguage, given('en'), ...english].filter(isObject) as Locale[];
  const locale = localeOf(lang);
  const plurals = new Intl.PluralRules(locale);
  const plainNumbers = new Intl.NumberFormat(locale);

  const number: Translate['number'] = (value, style) => {
    if (typeof value !== 'number') return value;
    return style ? value.toLocaleString(locale, style) : plainNumbers.format(value);
  };

  function formIn(table: Locale, key: string, count: unknown): string | undefined {
    if (typeof count !== 'number') return variant && own(table, `${key}_${variant}`);
    if (count === 1) return own(table, `${key}_one`);
    const form = plurals.select(count);
    const text = own(table, `${key}_${form}`);
    // "One" also covers 0 in French and 21 in Russian, which a text that spells out its 1 would get wrong.
    return form !== 'one' || text?.includes('{count}') ? text : undefined;
  }

  function translate(key: string, params?: Params): string {
    const fill = (placeholder: string, name: string) => number(own(params, name) ?? placeholder);
    for (const table of tables) {
      const text = formIn(table, key, params?.count) ?? own(table, key);
      if (typeof text === 'string') return text.replace(/\{(\w+)\}/g, fill);
    }
    return key;
  }

  return Object.assign(translate, { number });
}

/** A stable code, such as `time-up`, as a part of a text's key. */
export const snake = (code: string): string => code.replaceAll('-', '_');

/** A date such as `2027-01-31`, as the player's language writes it. */
export function dateText(
  date: string,
  lang: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(date).toLocaleDateString(localeOf(lang), { ...style, timeZone: 'UTC', calendar: 'gregory' });
}

/** `3:07`, or `1:03:07`. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (value: number) => `${value % 60}`.padStart(2, '0');
  return hours ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}
