import type { App, RouteContext } from './Callers.js';
import { readId, readInvite, readNameBody } from './requests.js';

export function addLeagueRoutes(app: App, { service: { leagues }, callers }: RouteContext): void {
  app.get('/leagues', async (c) => c.json({ leagues: await leagues.listFor(await callers.player(c)) }));

  app.post('/leagues', async (c) => {
    const player = await callers.enrolled(c);
    return c.json(await leagues.create(player, readNameBody(await c.req.text())));
  });

  // An invitation goes in the body, where no proxy logs it.
  app.post('/leagues/preview', async (c) => {
    const { player } = await callers.reader(c);
    return c.json(await leagues.preview(readInvite(await c.req.text()), player));
  });

  app.post('/leagues/join', async (c) => {
    const player = await callers.enrolled(c);
    return c.json(await leagues.join(player, readInvite(await c.req.text())));
  });

  app.get('/leagues/:id', async (c) => c.json(await leagues.read(await callers.player(c), c.req.param('id'))));

  app.patch('/leagues/:id', async (c) => {
    const player = await callers.player(c);
    return c.json(await leagues.rename(player, c.req.param('id'), readNameBody(await c.req.text())));
  });

  app.post('/leagues/:id/invite', async (c) =>
    c.json(await leagues.replaceInvite(await callers.player(c), c.req.param('id'))),
  );

  app.delete('/leagues/:id/members/:member', async (c) => {
    const player = await callers.player(c);
    const { id, member } = c.req.param();
    if (member === 'me') await leagues.leave(player, id);
    else await leagues.removeMember(player, id, readId(member, 'unknown-player'));
    return c.body(null, 204);
  });
}
