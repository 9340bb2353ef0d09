// Refuses JSON that is too deep or too wide before it is parsed or copied, which is what would take the time.
import { refuse } from './InputError.js';
import { MAX_DEPTH, MAX_FIELDS } from './limits.js';

const codeOf = (character: string): number => character.charCodeAt(0);

const QUOTE = codeOf('"');
const BACKSLASH = codeOf('\\');
const COLON = codeOf(':');
const OPEN_LIST = codeOf('[');
const CLOSE_LIST = codeOf(']');
const OPEN_OBJECT = codeOf('{');
const CLOSE_OBJECT = codeOf('}');

const tooDeep = (field: string) => refuse(field, `is nested deeper than the limit of ${MAX_DEPTH} levels`, 'too-deep');

const tooWide = (field: string) =>
  refuse(field, `has an object with more than the limit of ${MAX_FIELDS} fields`, 'too-large');

/** The index of the quote that closes the string opened at `start`, or the text's end. */
function endOfString(text: string, start: number): number {
  let i = start + 1;
  while (i < text.length && text.charCodeAt(i) !== QUOTE) i += text.charCodeAt(i) === BACKSLASH ? 2 : 1;
  return i;
}

/** Reads only brackets, colons and quotes, and leaves every other fault to the parser. */
export function checkJsonText(text: string, field: string): void {
  /** The fields seen so far in each list or object that is open, the innermost last. */
  const open: number[] = [];
  for (let i = 0; i < text.length; i++) {
    switch (text.charCodeAt(i)) {
      case QUOTE:
        i = endOfString(text, i);
        break;
      case OPEN_LIST:
      case OPEN_OBJECT:
        open.push(0);
        if (open.length > MAX_DEPTH) tooDeep(field);
        break;
      case CLOSE_LIST:
      case CLOSE_OBJECT:
        open.pop();
        break;
      case COLON:
        if (open.length === 0) return;
        open[open.length - 1]++;
        if (open[open.length - 1] > MAX_FIELDS) tooWide(field);
    }
  }
}

/** A value that contains itself is too deep. */
export function checkJsonValue(value: unknown, field: string, depth = 1): void {
  if (!value || typeof value !== 'object') return;
  if (depth > MAX_DEPTH) tooDeep(field);
  const isList = Array.isArray(value);
  if (!isList && Object.keys(value).length > MAX_FIELDS) tooWide(field);
  for (const item of isList ? value : Object.values(value)) checkJsonValue(item, field, depth + 1);
}
