import { Hono, type Context } from 'hono';
import type { Config } from './config.js';
import { Limiter, senderOf } from './Limiter.js';
import { limitBodies, setHeaders } from './middleware.js';
import { deny, Refusal } from './refusals.js';
import { bearerOf, readNameBody, readPage, readPost, readRowId } from './requests.js';
import { isSameKey } from './Secret.js';
import type { Reader, Service } from './Service.js';

export interface RouteContext {
  config: Config;
  service: Service;
  basePath: string;
  ownerKey?: string;
  now(): number;
  /** Rejects if the database cannot be reached. */
  checkDatabase(): Promise<unknown>;
}

type Env = { Bindings: { address?: string } };

const HEALTH_RETRY_SECONDS = 5;

function answerError(error: Error, c: Context): Response {
  if (error instanceof Refusal) return error.toResponse(c);
  console.error(error);
  return new Refusal('server-error').toResponse(c);
}

export function createRoutes({ config, service, basePath, ownerKey, now, checkDatabase }: RouteContext): Hono<Env> {
  const { players, scores } = service;
  const requests = new Limiter(config.limits.requests);
  const signUps = new Limiter(config.limits.signUps);

  const sender = (c: Context<Env>) => senderOf(c.env.address, c.req.header('x-forwarded-for'), config.proxies);
  const bearer = (c: Context<Env>) => bearerOf(c.req.header('authorization'));
  const boardOf = (c: Context<Env>) => config.boards.get(c.req.param('board')!) ?? deny('unknown-board');
  const playerOf = (c: Context<Env>) => players.identify(bearer(c) ?? deny('bad-token'));
  const isOwner = (c: Context<Env>) => !!ownerKey && isSameKey(bearer(c) ?? '', ownerKey);

  async function readerOf(c: Context<Env>): Promise<Reader> {
    if (!bearer(c)) return {};
    return isOwner(c) ? { isOwner: true } : { player: await playerOf(c) };
  }

  const app = new Hono<Env>().basePath(basePath);
  app.onError(answerError);
  app.notFound((c) => new Refusal('not-found').toResponse(c));
  app.use(setHeaders(config.origins));

  // Ahead of the limit on senders, so that a busy address never makes the service look down.
  app.get('/health', async (c) => {
    await checkDatabase().catch(() => deny('unavailable', { retryAfterSeconds: HEALTH_RETRY_SECONDS }));
    return c.json({ ok: true });
  });

  app.use((c, next) => {
    requests.spend(sender(c), now());
    return next();
  });
  app.use(limitBodies(config.limits.bodyBytes));

  app.post('/players', async (c) => {
    if (!config.signUp) deny('sign-up-off');
    const name = readNameBody(await c.req.text());
    signUps.spend(sender(c), now());
    return c.json({ token: await players.signUp(name), name });
  });

  app.patch('/players/me', async (c) => {
    const { id, hasAccount } = await playerOf(c);
    if (hasAccount) deny('bad-request', { detail: 'the name of an account comes from its token' });
    const name = readNameBody(await c.req.text());
    await players.save({ id, name });
    return c.json({ name });
  });

  app.delete('/players/me', async (c) => {
    await players.delete(await playerOf(c));
    return c.body(null, 204);
  });

  app.post('/boards/:board/tickets', async (c) =>
    c.json(await service.issueTicket(boardOf(c), await playerOf(c), now())),
  );

  app.post('/boards/:board/scores', async (c) => {
    const board = boardOf(c);
    const player = await playerOf(c);
    const post = readPost(await c.req.text());
    // The clock stops once the body is in, and before any wait for a worker.
    return c.json(await service.postScore(board, player, post, now()));
  });

  app.get('/boards/:board/days/:date', async (c) => {
    const board = boardOf(c);
    const date = board.readDate(c.req.param('date'), now());
    return c.json(await service.readDay(board, date, readPage(c.req.query()), await readerOf(c), now()));
  });

  app.get('/boards/:board/days/:date/rows/:id/replay', async (c) => {
    const board = boardOf(c);
    const date = board.readDate(c.req.param('date'), now());
    const replay = await service.readReplay(board, date, readRowId(c.req.param('id')), await readerOf(c), now());
    return c.body(replay, 200, { 'content-type': 'application/json' });
  });

  app.on(['PUT', 'DELETE'], '/hidden/:kind{rows|players}/:id', async (c) => {
    if (!isOwner(c)) deny('not-owner');
    const { kind, id } = c.req.param();
    const isHidden = c.req.method === 'PUT';
    await (kind === 'rows' ? scores.setHidden(readRowId(id), isHidden) : players.setHidden(id, isHidden));
    return c.body(null, 204);
  });

  return app;
}
