import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import { messageOf } from '../../src/core/InputError.js';
import { isObject } from '../../src/core/json.js';
import { MEGABYTE } from '../../src/core/limits.js';
import { suggest } from '../../src/core/options.js';
import { Board } from './Board.js';
import type { Allowance, BoardConfig } from './types.js';

const MINUTE_MS = 60_000;
const MINUTES_IN_A_DAY = 24 * 60;
const MAX_DEFAULT_WORKERS = 4;

const DEFAULT_BOARDS: Record<string, BoardConfig> = {
  'daily-sudoku': { game: 'vim-sudoku', options: { difficulty: 'medium' }, rankBy: 'time' },
  'daily-frogger': { game: 'lane-frogger', options: { mode: 'endless' } },
  'daily-football': { game: 'football-sim', options: { clubs: true, scenario: 'random' } },
  'daily-ninja': {
    game: 'night-ninja',
    options: { mode: 'endless', nights: 3, rising: true },
    schedule: {
      monday: { mechanic: 'grass' },
      tuesday: { mechanic: 'slide' },
      wednesday: { mechanic: 'mirror' },
      thursday: { mechanic: 'plank' },
      friday: { mechanic: 'pebble' },
      saturday: { mechanic: 'hound' },
      sunday: { mechanic: 'lever' },
    },
  },
};

const anyObject = v.custom<Record<string, unknown>>(isObject, 'is not an object');

/** An object in which an unknown name is a fault, so that a misspelt setting is never ignored. */
const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    anyObject,
    v.strictObject(entries, ({ expected, input }) =>
      expected === 'never' ? `is not a setting; ${suggest(`${input}`, Object.keys(entries))}` : 'is missing',
    ),
  );

const whole = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));
const positive = v.pipe(v.number(), v.gtValue(0));
const allowance = (usual: Allowance) => v.optional(fields({ rate: positive, burst: whole(1) }), { ...usual });

const origin = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (text) => text === '*' || (/^https?:\/\/[^/*]+\/?$/i.test(text) && URL.canParse(text)),
    ({ received }) => `${received} is not an origin; use one such as https://example.com, or *`,
  ),
  v.transform((text) => (text === '*' ? text : new URL(text).origin)),
);

const board = fields({
  game: v.string(),
  module: v.optional(v.string()),
  options: v.optional(anyObject),
  schedule: v.optional(v.custom<BoardConfig['schedule']>(isObject, 'is not an object')),
  zone: v.optional(v.string()),
  maxSteps: v.optional(whole(1)),
  rankBy: v.optional(v.picklist(['score', 'time'])),
});

const boards = v.pipe(
  anyObject,
  v.record(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'is not a name; use up to 64 letters, digits, - and _')), board),
  v.minEntries(1, 'is empty; name a board, or leave it out for one of each game'),
);

const CONFIG = fields({
  boards: v.optional(boards, DEFAULT_BOARDS),
  origins: v.optional(v.array(origin)),
  signUp: v.optional(v.boolean(), true),
  proxies: v.optional(whole(0)),
  names: v.optional(fields({ blocked: v.optional(v.array(v.string()), []) }), {}),
  graceMinutes: v.optional(v.pipe(whole(0), v.maxValue(MINUTES_IN_A_DAY)), 60),
  limits: v.optional(
    fields({
      requests: allowance({ rate: 50, burst: 500 }),
      signUps: allowance({ rate: 0.2, burst: 100 }),
      scores: allowance({ rate: 0.1, burst: 20 }),
      bodyBytes: v.optional(whole(1), MEGABYTE),
      workers: v.optional(whole(1), Math.min(availableParallelism(), MAX_DEFAULT_WORKERS)),
      queue: v.optional(whole(0), 128),
      verifySeconds: v.optional(positive, 30),
      databaseSeconds: v.optional(positive, 5),
      leagueMembers: v.optional(whole(1), 100),
      leaguesPerPlayer: v.optional(whole(0), 10),
    }),
    {},
  ),
});

export type Config = Omit<v.InferOutput<typeof CONFIG>, 'boards'> & { boards: Map<string, Board> };

function refuseConfig(faults: string[]): never {
  throw new Error(['The config cannot be used:', ...faults].join('\n  '));
}

/** Checks a config and fills in its defaults. Rejects naming each fault. */
export async function readConfig(given: unknown): Promise<Config> {
  const { success, output, issues } = v.safeParse(CONFIG, given);
  if (!success) refuseConfig(issues.map((issue) => `${v.getDotPath(issue) ?? 'config'}: ${issue.message}`));

  const boards = new Map<string, Board>();
  const faults: string[] = [];
  for (const [name, config] of Object.entries(output.boards)) {
    try {
      boards.set(name, await Board.open(name, config, output.graceMinutes * MINUTE_MS));
    } catch (error) {
      faults.push(`boards.${name}: ${messageOf(error)}`);
    }
  }
  return faults.length ? refuseConfig(faults) : { ...output, boards };
}
