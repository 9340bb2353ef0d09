import { refuse, show } from '../../../../../core/InputError.js';
import { isObject, own, type Fields } from '../../../../../core/json.js';
import { suggest, type Parsed, type Parsers } from '../../../../../core/options.js';

/** A word without its case and separators. */
export const plain = (word: unknown): string =>
  String(word)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const ALIASES = {
  colours: 'colors',
  color: 'colors',
  colour: 'colors',
  primary: 'shirt',
  secondary: 'trim',
  shorts: 'trim',
};

/** Reads the fields of an object that are set, however their names are spelt. `where` starts any message. */
export function readFields<Table extends Parsers>(table: Table, raw: unknown, where: string): Parsed<Table> {
  if (!isObject(raw)) return refuse(where, `${show(raw)} is not an object`);
  const names = Object.keys(table);
  const fields: Fields = {};
  for (const [key, value] of Object.entries(raw)) {
    const wanted = own(ALIASES, plain(key)) ?? plain(key);
    const name =
      names.find((known) => plain(known) === wanted) ??
      refuse(where, `${show(key)} is not known; ${suggest(key, names)}`);
    if (value !== null && (typeof value !== 'string' || value.trim()))
      fields[name] = table[name](value, `${where} ${name}`);
  }
  return fields as Parsed<Table>;
}
