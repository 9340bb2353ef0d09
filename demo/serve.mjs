// Builds the demo site and serves it on loopback, with live leaderboards. PORT chooses the port; 0 takes any free one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { openBoards } from './boards.mjs';
import { siteFiles } from './siteFiles.mjs';

const HOST = '127.0.0.1';
const API = '/api';
const FIRST_PORT = 4173;
const SPARE_PORTS = 50;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

function stop(message) {
  console.error(message);
  process.exit(1);
}

const asked = process.env.PORT?.trim();
if (asked && !(/^\d+$/.test(asked) && +asked <= 65535)) stop(`PORT: "${asked}" is not a port; use 0 to 65535`);

const files = await siteFiles({ api: API }).catch((error) => stop(error.message));
const boards = await openBoards(API).catch((error) => stop(error.message));
const answerApi = getRequestListener((request, { incoming }) =>
  boards.fetch(request, { address: incoming.socket.remoteAddress }),
);

const server = createServer((request, response) => {
  if (request.url.startsWith(`${API}/`)) return answerApi(request, response);
  const name = request.url.split('?')[0].slice(1) || 'index.html';
  const type = (files.has(name) && TYPES[extname(name)]) || 'text/plain';
  response.writeHead(files.has(name) ? 200 : 404, { 'content-type': `${type}; charset=utf-8` });
  response.end(files.get(name) ?? 'There is no such page.');
});

for (let port = asked ? +asked : FIRST_PORT; !server.listening; port++) {
  await once(server.listen(port, HOST), 'listening').catch((error) => {
    if (error.code !== 'EADDRINUSE') stop(error.message);
    if (asked || port === FIRST_PORT + SPARE_PORTS) stop(`Port ${port} is taken. Set PORT to another.`);
  });
}
console.log(`The demo site is at http://${HOST}:${server.address().port}/`);
