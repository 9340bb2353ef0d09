// Reads what a request says. Anything else is refused as `bad-request`, with the cause.
import * as v from 'valibot';
import { messageOf } from '../../src/core/InputError.js';
import { isObject, readJson, type Fields } from '../../src/core/json.js';
import { MAX_SAVE_MB } from '../../src/core/limits.js';
import { readName } from './names.js';
import { deny } from './refusals.js';
import type { Post } from './Service.js';

const DEFAULT_PAGE_ROWS = 20;
const MAX_PAGE_ROWS = 100;

const wholeText = v.pipe(v.string(), v.regex(/^\d{1,15}$/, 'is not a whole number'), v.transform(Number));

const PAGE = v.object({
  offset: v.optional(wholeText, '0'),
  limit: v.optional(v.pipe(wholeText, v.minValue(1), v.maxValue(MAX_PAGE_ROWS)), `${DEFAULT_PAGE_ROWS}`),
});
const NAMED = v.object({ name: v.optional(v.unknown()) });
const SCORE = v.object({
  ticket: v.string(),
  replay: v.pipe(
    v.unknown(),
    v.transform((replay) => (typeof replay === 'string' ? parseJson(replay, 'replay') : replay)),
    v.custom<Fields>(isObject, 'is not a replay'),
  ),
});

function parseJson(text: string, field: string): unknown {
  try {
    return readJson(text, field, MAX_SAVE_MB);
  } catch (error) {
    return deny('bad-request', { detail: messageOf(error) });
  }
}

function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, input);
  return success
    ? output
    : deny('bad-request', { detail: `${v.getDotPath(issues[0]) ?? 'body'}: ${issues[0].message}` });
}

export const readPage = (query: Fields) => read(PAGE, query);

export const readRowId = (text: string): number => (v.is(wholeText, text) ? Number(text) : deny('unknown-row'));

export const readNameBody = (body: string): string => readName(read(NAMED, parseJson(body, 'body')).name);

export const readPost = (body: string): Post => ({ ...read(SCORE, parseJson(body, 'body')), body });

export const bearerOf = (authorization = ''): string | undefined => /^bearer\s+(.+)$/i.exec(authorization)?.[1];
