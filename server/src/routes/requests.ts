// Reads what a request says. Anything else is refused as `bad-request`, with the cause.
import * as v from 'valibot';
import { messageOf } from '../../../src/core/InputError.js';
import { isObject, readJson, type Fields } from '../../../src/core/json.js';
import { MAX_SAVE_MB } from '../../../src/core/limits.js';
import { readName } from '../players/names.js';
import { deny, type RefusalCode } from '../refusals.js';
import type { Post } from '../Runs.js';

const DEFAULT_PAGE_ROWS = 20;
const MAX_PAGE_ROWS = 100;
const MAX_TEXT_LENGTH = 500;

const wholeText = v.pipe(v.string(), v.regex(/^\d{1,15}$/, 'is not a whole number'), v.transform(Number));

/** PostgreSQL's text cannot hold a zero byte. */
const storable = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH), v.excludes('\0'));

const TABLE = v.object({
  league: v.optional(v.string()),
  run: v.optional(v.string()),
  offset: v.optional(wholeText, '0'),
  limit: v.optional(v.pipe(wholeText, v.minValue(1), v.maxValue(MAX_PAGE_ROWS)), `${DEFAULT_PAGE_ROWS}`),
});
const NAMED = v.object({ name: v.optional(v.unknown()) });
const SEEN_NAME = v.object({ name: v.optional(storable) });
const RUN = v.object({ run: v.optional(storable) });
const FORFEIT = v.object({ ticket: v.string() });
const INVITE = v.object({ invite: v.string() });
const CODE = v.object({ code: storable });
const SCORE = v.object({
  ticket: v.string(),
  elapsedMs: v.nullish(v.pipe(v.number(), v.minValue(0), v.finite(), v.transform(Math.round))),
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

/** No body reads as an empty one. */
const readBody = <Output>(schema: v.GenericSchema<unknown, Output>, body: string): Output =>
  read(schema, body ? parseJson(body, 'body') : {});

export const readTableQuery = (query: Fields) => read(TABLE, query);
export const readId = (text: string, unknown: RefusalCode): number =>
  v.is(wholeText, text) ? Number(text) : deny(unknown);
export const readTextId = (text: string): string => read(storable, text);

export const readNameBody = (body: string): string => readName(readBody(NAMED, body).name);
export const readSeenName = (body: string) => readBody(SEEN_NAME, body).name;
export const readRun = (body: string) => readBody(RUN, body).run;
export const readForfeit = (body: string) => readBody(FORFEIT, body).ticket;
export const readInvite = (body: string) => readBody(INVITE, body).invite;
export const readCode = (body: string) => readBody(CODE, body).code;

export function readPost(body: string): Post {
  const { ticket, replay, elapsedMs } = readBody(SCORE, body);
  return { ticket, replay, elapsedMs: elapsedMs ?? undefined, body };
}
