import { InputError, messageOf, refuse, show } from '../../core/InputError.js';
import { own, sameJson, type Fields } from '../../core/json.js';
import { flag, kebab, keyword, readInput, suggest, text, type Parsed, type Parsers } from '../../core/options.js';
import { shareUrlInput } from '../challenge/address.js';
import { seedInput } from './seeds.js';
import { messagesInput } from '../locales/text.js';

const MAX_NAME_LENGTH = 200;

const onOrOff = keyword(['on', 'off']);

/** Vue turns `:auto-pause="false"` into an attribute, so the text counts as the value does. */
function autoPause(raw: unknown, field: string): 'on' | 'off' {
  const word = typeof raw === 'object' ? '' : String(raw).trim().toLowerCase();
  if (word === 'true') return 'on';
  return word === 'false' ? 'off' : onOrOff(raw, field);
}

export const SHELL_INPUTS = {
  seed: seedInput,
  autostart: flag,
  autoPause,
  theme: keyword(['dark', 'light', 'auto']),
  messages: messagesInput,
  sound: flag,
  storage: text(MAX_NAME_LENGTH),
  player: text(MAX_NAME_LENGTH),
  shareUrl: shareUrlInput,
};

export const asInputError = (error: unknown, field: string): InputError =>
  error instanceof InputError ? error : new InputError(field, messageOf(error));

/** The inputs, for those who only read them. */
export type InputValues = Pick<Inputs, 'values' | 'errors' | 'get' | 'refused'>;

/** What the host has set: each input parsed, or else refused. */
export class Inputs {
  readonly #values: Fields = {};
  readonly #refused = new Map<string, { raw: unknown; error: InputError }>();
  readonly #parsers: Parsers;

  constructor(parsers: Parsers) {
    this.#parsers = { ...parsers, ...SHELL_INPUTS };
  }

  /** The inputs that are set and valid. */
  get values(): Readonly<Parsed<typeof SHELL_INPUTS> & Fields> {
    return this.#values;
  }

  get errors(): InputError[] {
    return [...this.#refused.values()].map(({ error }) => error);
  }

  /** The parsed value or, if it was refused, the value as given. */
  get(name: string): unknown {
    return this.#values[name] ?? this.refused(name);
  }

  /** The value as given, if it was refused. */
  refused(name: string): unknown {
    return this.#refused.get(name)?.raw;
  }

  /** Returns whether anything changed, which it does not when a framework hands over an equal copy. */
  set(name: string, raw: unknown): boolean {
    const before = this.#values[name];
    const wasRefused = this.#refused.delete(name);
    let value: unknown;
    try {
      const parser =
        own(this.#parsers, name) ??
        refuse('options', `${show(name)} is not an input; ${suggest(name, Object.keys(this.#parsers))}`);
      value = readInput(parser, raw, name);
    } catch (error) {
      this.#refused.set(name, { raw, error: asInputError(error, kebab(name)) });
    }
    if (value === undefined) delete this.#values[name];
    else this.#values[name] = value;
    return wasRefused || this.#refused.has(name) || typeof before !== typeof value || !sameJson(before, value);
  }
}
