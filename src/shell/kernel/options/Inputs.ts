import { MAX_INPUT_MB, MEGABYTE } from '../../../core/limits.js';
import { InputError, messageOf, refuse, show } from '../../../core/InputError.js';
import { own, sameJson, type Fields } from '../../../core/json.js';
import { flag, kebab, keyword, readInput, suggest, text, type Parsed, type Parsers } from '../../../core/options.js';
import { Emitter } from '../Emitter.js';
import { messagesInput } from '../texts/text.js';
import { seedInput } from './seeds.js';

const MAX_NAME_LENGTH = 200;

const onOrOff = keyword(['on', 'off']);

/** Vue turns `:auto-pause="false"` into an attribute, so the text counts as the value does. */
function autoPause(raw: unknown, field: string): 'on' | 'off' {
  const word = typeof raw === 'object' ? '' : String(raw).trim().toLowerCase();
  if (word === 'true') return 'on';
  return word === 'false' ? 'off' : onOrOff(raw, field);
}

export const HERE = 'here';
/** Longer links are cut short by some apps and mail programs. */
export const MAX_LINK_LENGTH = 2000;
/** Any web page serves to tell whether an address, relative or not, leads to another. */
const SOME_PAGE = 'https://example.com';

function isWebAddress(address: string): boolean {
  try {
    return /^https?:$/.test(new URL(address, SOME_PAGE).protocol);
  } catch {
    return false;
  }
}

export function shareUrlInput(raw: unknown, field: string): string {
  const address = text(MAX_LINK_LENGTH)(raw, field);
  if (address.toLowerCase() === HERE) return HERE;
  return isWebAddress(address) ? address : refuse(field, `${show(address)} is not a web address; use one, or ${HERE}`);
}

const SHELL_INPUTS = {
  seed: seedInput,
  autostart: flag,
  autoPause,
  theme: keyword(['dark', 'light', 'auto']),
  messages: messagesInput,
  sound: flag,
  storage: text(MAX_NAME_LENGTH),
  player: text(MAX_NAME_LENGTH),
  shareUrl: shareUrlInput,
  clip: text(MAX_INPUT_MB * MEGABYTE),
};

export const asInputError = (error: unknown, field: string): InputError =>
  error instanceof InputError ? error : new InputError(field, messageOf(error));

/** What the host has set: each input parsed, or else refused. */
export class Inputs extends Emitter<{ change: [name: string] }> {
  readonly #values: Fields = {};
  readonly #refused = new Map<string, { raw: unknown; error: InputError }>();
  readonly #parsers: Parsers;

  constructor(parsers: Parsers) {
    super();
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

  /** An input has come to mean something else, as `storage` does when that of a hub changes. */
  renew(name: string): void {
    this.emit('change', name);
  }

  /** An equal copy, as a framework hands over at each render, is no change. */
  set(name: string, raw: unknown): void {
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
    const isSame = typeof before === typeof value && sameJson(before, value);
    if (!isSame || wasRefused || this.#refused.has(name)) this.emit('change', name);
  }
}
