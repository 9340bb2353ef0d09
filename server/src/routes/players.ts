import type { Review } from '../database/tables.js';
import { Limiter } from '../Limiter.js';
import { deny } from '../refusals.js';
import { isPublic } from '../tables/Naming.js';
import { bearerOf, type App, type RouteContext } from './Callers.js';
import { readCode, readNameBody } from './requests.js';

/** For each address: enough for typing mistakes, and far too few for guessing. */
const CODE_TRIES = { burst: 10, rate: 0.1 };

const pendingIf = (review: Review) => (isPublic(review) ? {} : { pending: true });

export function addPlayerRoutes(app: App, { config, service, callers, now }: RouteContext): void {
  const { players, deviceCodes } = service;
  const signUps = new Limiter(config.limits.signUps);
  const codeTries = new Limiter(CODE_TRIES);

  app.post('/players', async (c) => {
    if (!config.signUp) deny('sign-up-off');
    const name = readNameBody(await c.req.text());
    signUps.spend(c.var.sender, now());
    const { token, review } = await players.signUp(name, bearerOf(c));
    return c.json({ token, name, ...pendingIf(review) });
  });

  app.patch('/players/me', async (c) => {
    const name = readNameBody(await c.req.text());
    const review = await players.rename(await callers.player(c), name);
    return c.json({ name, ...pendingIf(review) });
  });

  app.delete('/players/me', async (c) => {
    await players.delete(await callers.player(c));
    return c.body(null, 204);
  });

  app.post('/players/me/codes', async (c) => c.json(await deviceCodes.issue(await callers.player(c), now())));

  app.post('/players/redeem', async (c) => {
    codeTries.spend(c.var.sender, now());
    return c.json(await deviceCodes.redeem(readCode(await c.req.text()), now()));
  });
}
