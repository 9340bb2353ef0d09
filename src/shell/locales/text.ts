import { refuse, show } from '../../core/InputError.js';
import { isObject, own } from '../../core/json.js';
import { structured, type Parser } from '../../core/options.js';

export type Locale = Readonly<Record<string, string>>;
export type Locales = { en: Locale; vi: Locale };
/** Every key of an English locale, less the singular forms, which not every language has. */
export type Translation<English> = Record<Exclude<keyof English, `${string}_one`>, string>;
export type Params = Readonly<Record<string, string | number>>;
export type Translate = (key: string, params?: Params) => string;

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

/** Falls back from region to language to English to the key. `key_one` serves when `params.count` is 1. */
export function translator(lang: string, builtIn: Locales, messages: Messages = {}): Translate {
  const region = normalTag(lang);
  const language = region.split('-')[0];
  const given = (tag: string) => Object.entries(messages).find(([key]) => normalTag(key) === tag)?.[1];
  const tables = [given(region), given(language), messages, own(builtIn, language), given('en'), builtIn.en].filter(
    isObject,
  ) as Messages[];
  return (key, params) => {
    for (const table of tables) {
      const text = (params?.count === 1 && own(table, `${key}_one`)) || own(table, key);
      if (typeof text === 'string')
        return text.replace(/\{(\w+)\}/g, (all, name: string) => `${own(params, name) ?? all}`);
    }
    return key;
  };
}

/** A stable code, such as `time-up`, as a part of a text's key. */
export const snake = (code: string): string => code.replaceAll('-', '_');

/** A date such as `2027-01-31`, as the player's language writes it. */
export function dateText(
  date: string,
  lang: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  try {
    return new Date(date).toLocaleDateString(normalTag(lang), { ...style, timeZone: 'UTC' });
  } catch {
    // A page's `lang` need not be a valid tag.
    return date;
  }
}

/** `1,620`, as the player's language writes it. */
export function numberText(value: number, lang: string): string {
  try {
    return value.toLocaleString(normalTag(lang));
  } catch {
    return `${value}`;
  }
}

/** `3:07`, or `1:03:07`. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (value: number) => `${value % 60}`.padStart(2, '0');
  return hours ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}
