import type { MiddlewareHandler } from 'hono';
import type { NameKind } from '../Moderation.js';
import { deny } from '../refusals.js';
import type { App, RouteContext } from './Callers.js';
import { readId, readSeenName, readTableQuery, readTextId } from './requests.js';

export function addOwnerRoutes(app: App, { config, service: { moderation, upkeep }, callers }: RouteContext): void {
  const ownerOnly: MiddlewareHandler = (c, next) => (callers.isOwner(c) ? next() : deny('not-owner'));

  app.get('/days', ownerOnly, async (c) =>
    c.json(await moderation.listDays([...config.boards.keys()], readTableQuery(c.req.query()))),
  );

  app.get('/hidden', ownerOnly, async (c) => c.json(await moderation.listHidden()));

  app.on(['PUT', 'DELETE'], '/hidden/:kind{rows|players}/:id', ownerOnly, async (c) => {
    const { kind, id } = c.req.param();
    const isHidden = c.req.method === 'PUT';
    if (kind === 'rows') await moderation.setRowHidden(readId(id, 'unknown-row'), isHidden);
    else await moderation.setPlayerHidden(readTextId(id), isHidden);
    upkeep.sweepAll();
    return c.body(null, 204);
  });

  for (const review of ['flagged', 'approved', 'rejected'] as const) {
    app.get(`/names/${review}`, ownerOnly, async (c) => c.json(await moderation.listNames(review)));
  }

  app.on(['PUT', 'DELETE'], '/names/approved/:kind{players|leagues}/:id', ownerOnly, async (c) => {
    const { kind, id } = c.req.param();
    const review = c.req.method === 'PUT' ? 'approved' : 'rejected';
    await moderation.review(kind as NameKind, readTextId(id), review, readSeenName(await c.req.text()));
    return c.body(null, 204);
  });
}
