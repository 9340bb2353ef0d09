import type { Context } from 'hono';
import type { Fields } from '../../../src/core/json.js';
import type { Board } from '../Board.js';
import { deny } from '../refusals.js';
import type { App, RouteContext } from './Callers.js';
import { readForfeit, readId, readPost, readRun, readTableQuery } from './requests.js';

export function addBoardRoutes(app: App, { config, service, callers, now }: RouteContext): void {
  const { tickets, runs, days, weeks, leagues, standings, spreads } = service;
  const boardOf = (c: Context) => config.boards.get(c.req.param('board')!) ?? deny('unknown-board');
  const dateOf = (c: Context, board: Board) => board.readDate(c.req.param('date')!, now());

  /** What a day or a week is asked for with. Only a member may name a league. */
  async function readRequest(c: Context) {
    const { league: id, ...page } = readTableQuery(c.req.query());
    const reader = await callers.reader(c);
    if (id === undefined) return { query: page, reader };
    const members = await leagues.membersOf(reader.player ?? deny('bad-token'), id);
    return { query: { ...page, league: { id, members } }, reader };
  }

  async function answerWeek(c: Context, boards: Board[]) {
    const { query, reader } = await readRequest(c);
    const week = await weeks.read(boards, dateOf(c, boards[0]), query, reader, now());
    return c.json({ ...week, boards: config.boards.size });
  }

  app.post('/boards/:board/tickets', async (c) => {
    const board = boardOf(c);
    const run = readRun(await c.req.text());
    const { id, state, day } = await tickets.issue(board, await callers.enrolled(c), now(), run);
    const options = JSON.parse(day.options) as Fields;
    const terms = { options, open: board.openAmong(options), game: day.game, date: day.date };
    return c.json({ ticket: id, ...terms, state, finished: state === 'finished' });
  });

  app.post('/boards/:board/forfeits', async (c) => {
    const board = boardOf(c);
    const player = await callers.player(c);
    await tickets.forfeit(await tickets.check(board, player, readForfeit(await c.req.text())));
    return c.body(null, 204);
  });

  app.post('/boards/:board/scores', async (c) => {
    const board = boardOf(c);
    return callers.asPlayer(c, async (player) => {
      const post = readPost(await c.req.text());
      // Our clock stops once the body is in, and before any wait for a worker.
      const day = await runs.post(board, player, post, now());
      return c.json(await days.ownRow(day, player));
    });
  });

  app.get('/boards/:board/days/:date', async (c) => {
    const board = boardOf(c);
    const { query, reader } = await readRequest(c);
    return c.json({ signUp: config.signUp, ...(await days.read(board, dateOf(c, board), query, reader, now())) });
  });

  app.get('/boards/:board/days/:date/spread', async (c) => {
    const board = boardOf(c);
    const { player } = await callers.reader(c);
    const day = await tickets.findDay(board, dateOf(c, board));
    if (!day) return c.json({ players: 0 });
    return c.json(await spreads.read(day, player && (await standings.rowOf(day, player)), now()));
  });

  app.get('/boards/:board/days/:date/rows/:id/replay', async (c) => {
    const board = boardOf(c);
    const id = readId(c.req.param('id'), 'unknown-row');
    const replay = await days.readReplay(board, dateOf(c, board), id, await callers.reader(c), now());
    return c.body(replay, 200, { 'content-type': 'application/json' });
  });

  app.get('/boards/:board/weeks/:date', (c) => answerWeek(c, [boardOf(c)]));
  app.get('/weeks/:date', (c) => answerWeek(c, [...config.boards.values()]));
}
