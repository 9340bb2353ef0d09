import { Hono, type Context } from 'hono';
import { Unavailable } from '../database/Unavailable.js';
import { Limiter } from '../Limiter.js';
import type { Log } from '../log.js';
import { deny, Refusal, REFUSALS } from '../refusals.js';
import { addAdminPage } from './adminPage.js';
import { addBoardRoutes } from './boards.js';
import type { App, Env, RouteContext } from './Callers.js';
import { addLeagueRoutes } from './leagues.js';
import { limitBodies, setHeaders } from './middleware.js';
import { addOwnerRoutes } from './owner.js';
import { addPlayerRoutes } from './players.js';
import { Senders } from './Senders.js';

const RETRY_SECONDS = 5;

function asRefusal(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Unavailable) return new Refusal('unavailable', { retryAfterSeconds: RETRY_SECONDS });
  return new Refusal('server-error');
}

export function createRoutes(context: RouteContext, basePath: string, log: Log): App {
  const { config, service, now } = context;
  const senders = new Senders(config.proxies, log);
  const requests = new Limiter(config.limits.requests);

  function answerError(error: Error, c: Context): Response {
    const refusal = asRefusal(error);
    const cause = error === refusal ? refusal.extras.detail : error.stack;
    log(`${REFUSALS[refusal.code][0]} ${refusal.code} ${c.req.method} ${c.req.path}${cause ? `: ${cause}` : ''}`);
    return refusal.toResponse(c);
  }

  const app = new Hono<Env>().basePath(basePath);
  app.onError(answerError);
  app.notFound((c) => answerError(new Refusal('not-found'), c));
  app.use(setHeaders(config.origins));

  // Ahead of the limit on senders, so that a busy address never makes the service look down.
  app.get('/health', async (c) => {
    const check = service.database.selectFrom('settings').select('name').execute();
    await check.catch(() => deny('unavailable', { retryAfterSeconds: RETRY_SECONDS }));
    return c.json({ ok: true });
  });

  app.use((c, next) => {
    c.set('sender', senders.of(c.env.address, c.req.header('x-forwarded-for')));
    requests.spend(c.var.sender, now());
    return next();
  });
  app.use(limitBodies(config.limits.bodyBytes));

  addPlayerRoutes(app, context);
  addBoardRoutes(app, context);
  addLeagueRoutes(app, context);
  addOwnerRoutes(app, context);
  addAdminPage(app);
  return app;
}
