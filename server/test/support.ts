// Opens the service on an empty database: SQLite, or PostgreSQL if TEST_POSTGRES_URL names a server.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SignJWT } from 'jose';
import pg from 'pg';
import { Piscina } from 'piscina';
import { assemble } from '../src/assemble.js';
import { run } from '../src/commands/run.js';
import { openDatabase } from '../src/database/open.js';
import { durationOf, sudokuRun } from './runs.js';

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;
export const SECRET = 'a secret for tests, of 32 characters or more';
export const OWNER_KEY = 'an-owner-key-for-tests-of-32-characters';
export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;
/** A Monday. */
export const NOON = Date.parse('2027-01-04T12:00:00Z');
export const UNLIMITED = { rate: 1e6, burst: 1e6 };

export const BOARDS = {
  sudoku: { game: 'vim-sudoku', options: { difficulty: 'hard' } },
  frogger: { game: 'lane-frogger', options: { seconds: 20, lives: 1 } },
  football: { game: 'football-sim', options: { minutes: 1 } },
  ninja: { game: 'night-ninja', options: { mode: 'endless', difficulty: 'easy' } },
};

export const folder = mkdtempSync(join(tmpdir(), 'arcade-leaderboard-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

export async function onPostgres(statement, url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The PostgreSQL server is taken to be a throwaway, so nothing is dropped. */
export async function emptyDatabase(postgresUrl = POSTGRES_URL) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (!postgresUrl) return `file:${join(folder, name)}.db`;
  await onPostgres(`create database ${name}`, postgresUrl);
  return Object.assign(new URL(postgresUrl), { pathname: name }).href;
}

/** Stands in for the wait, where the service is on the real clock. */
export async function ageTickets(databaseUrl, ms) {
  const database = await openDatabase(databaseUrl);
  await database
    .updateTable('tickets')
    .set((row) => ({ issued_at: row('issued_at', '-', ms) }))
    .execute();
  await database.destroy();
}

/** The service's routes as methods. `send` takes a path and the rest of a request. */
export function clientOf(send) {
  async function call(method, path, { token, body, headers, address } = {} as never) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const bearer = token && { authorization: `Bearer ${token}` };
    const response = await send(path, { method, body: text, headers: { ...bearer, ...headers } }, address);
    const answer = response.status === 204 ? {} : await response.json();
    return Object.defineProperties(answer, {
      status: { value: response.status },
      headers: { value: response.headers },
    });
  }
  const signUp = async (name) => (await call('POST', '/players', { body: { name } })).token;

  /** A player with today's ticket. */
  async function enter(board, name, given?) {
    const token = given ?? (await signUp(name));
    const ticket = await call('POST', `/boards/${board}/tickets`, { token });
    assert.equal(ticket.status, 200, JSON.stringify(ticket));
    const post = (replay, more?) =>
      call('POST', `/boards/${board}/scores`, { token, body: { ticket: ticket.ticket, replay, ...more } });
    const forfeit = () => call('POST', `/boards/${board}/forfeits`, { token, body: { ticket: ticket.ticket } });
    return { ...ticket, token, post, forfeit };
  }
  const day = (board, token?, date = 'today') => call('GET', `/boards/${board}/days/${date}`, { token });
  return { call, signUp, enter, day };
}

/** No test waits on these, however slow the machine. */
export const PATIENT = { workers: 1, verifySeconds: 600, databaseSeconds: 600 };

let workers;

/** Starting and warming a worker costs more than most tests do, so they all share the built ones. */
export function sharedPool() {
  workers ??= new Piscina({
    filename: new URL('../dist/worker.js', import.meta.url).href,
    execArgv: [],
    minThreads: 1,
    maxThreads: 2,
    idleTimeout: Infinity,
  });
  return { run: (claim, options) => workers.run(claim, options), destroy: async () => {} };
}

/** The handler, on a clock that the test moves. `startPool` or `create` may stand in for the usual ones. */
export async function open(t, config = {}, { startPool = sharedPool, create = assemble, ...settings } = {} as never) {
  const clock = { now: NOON };
  const lines = [];
  const databaseUrl = settings.databaseUrl ?? (await emptyDatabase());
  const { fetch, close } = await create(
    { boards: BOARDS, ...config, limits: { ...PATIENT, ...config.limits } },
    {
      secret: SECRET,
      ownerKey: OWNER_KEY,
      now: () => clock.now,
      log: (line) => lines.push(line),
      ...settings,
      databaseUrl,
    },
    startPool,
  );
  let closed;
  const stop = () => (closed ??= close());
  t.after(stop);
  const client = clientOf((path, init, address) => fetch(new Request(`http://localhost${path}`, init), { address }));

  /** Takes a ticket, lets the run's time and `extraMs` pass, and posts it. */
  async function play(board, name, makeRun, extraMs = 0) {
    const player = await client.enter(board, name);
    const replay = makeRun(player.options);
    clock.now += durationOf(replay) + extraMs;
    return { ...player, replay, answer: await player.post(replay) };
  }
  return { ...client, play, clock, databaseUrl, lines, fetch, stop };
}

/** A player who solves the day's sudoku in a minute, and in one more for each `person`. */
export async function solve(server, name, person, token?) {
  const player = await server.enter('sudoku', name, token);
  const replay = sudokuRun(player.options, { person, ms: 500 });
  server.clock.now += (person + 1) * MINUTE_MS;
  return { ...player, replay, answer: await player.post(replay) };
}

export const siteToken = (claims, secret = SECRET) =>
  new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(secret));

export const placesOf = (rows) => rows.map(({ place, name }) => `${place} ${name}`);

export function assertRefused(answer, status, code) {
  assert.deepEqual([answer.status, answer.code], [status, code], JSON.stringify(answer));
  assert.match(answer.message, /^[A-Z].*\.$/);
}

const COMMAND = fileURLToPath(new URL('../bin.js', import.meta.url));

/** Runs a command that ends by itself. */
export async function runCommand(DATABASE_URL, ...args) {
  const options = { cwd: folder, env: { DATABASE_URL } };
  const {
    code = 0,
    stdout,
    stderr,
  } = await promisify(execFile)(process.execPath, [COMMAND, ...args], options).catch((error) => error);
  return { code, text: (stdout + stderr).trim() };
}

/** Runs a command in this process, which spares starting one. Resolves to what it would print. */
export async function callCommand(env, ...args) {
  const before = process.env;
  process.env = env;
  return run(args).finally(() => (process.env = before));
}

/** Makes a process's timers of a second or more take this many times as long. */
export const timersScaled = (factor) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`
    const real = setTimeout;
    globalThis.setTimeout = (work, ms, ...rest) => real(work, ms >= 1000 ? ms * ${factor} : ms, ...rest);
  `)}`,
});

/** Runs the command. It resolves once that is listening, or with `error` if it has stopped. */
export async function startCommand({ config, env, args = [], cwd = folder, command = COMMAND } = {} as never) {
  const file = join(folder, `${randomUUID()}.json`);
  if (config) writeFileSync(file, typeof config === 'string' ? config : JSON.stringify(config));
  const child = spawn(process.execPath, [command, ...(config ? ['--config', file] : []), ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: '0', ...env },
  });
  let error = '';
  child.stderr.on('data', (text) => (error += text));
  const closed = once(child, 'close');
  const [first] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
  const url = /http:\S+(?=\/$)/.exec(first)?.[0];
  const stop = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await closed)[0];
  };
  return { ...clientOf((path, init) => fetch(url + path, init)), url, stop, error, pid: child.pid };
}
