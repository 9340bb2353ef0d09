// The owner's page holds no data, and so is served to anybody. It asks for the key, and calls the owner's routes.
import { readFile } from 'node:fs/promises';
import { deny } from '../refusals.js';
import type { App } from './Callers.js';

/** The build puts it beside the bundle. */
const FOLDER = new URL('admin/', import.meta.url);
const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const read = (file: string) => readFile(new URL(file, FOLDER), 'utf8').catch(() => deny('not-found'));

export function addAdminPage(app: App): void {
  // Every address is relative, since a proxy may serve us under a path that we do not know.
  app.get('/admin/', (c) => c.redirect('../admin'));
  app.get('/admin', async (c) => c.html(await read('index.html'), 200, { 'content-security-policy': POLICY }));
  app.get('/admin/:file{[\\w-]+\\.(?:js|css)}', async (c) => {
    const file = c.req.param('file');
    const type = file.endsWith('.css') ? 'text/css' : 'text/javascript';
    return c.body(await read(file), 200, { 'content-type': `${type}; charset=utf-8` });
  });
}
