// WebKitGTK on a display of its own, by the few WebDriver commands that the tests need. Puppeteer cannot drive it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { until } from '../support/pages.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function start(program, args, options) {
  const child = spawn(program, args, options);
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`No ${program} was found. Run "apt-get install webkit2gtk-driver xvfb".`, { cause });
  });
  return child;
}

export async function launchWebKit() {
  const display = await start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = await start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, display].forEach((child) => child.kill());
  process.once('exit', stop);

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until(() => send('/status', undefined, 'GET').catch(() => false));
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });

  return {
    goto: (url) => send(`${session}/url`, { url }),
    /** Runs a function in the page, and awaits it. */
    evaluate: (work, ...args) => send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    click: ([x, y]) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    /** Presses keys together, each as WebDriver spells it. */
    press: (...keys) =>
      act('key', [
        ...keys.map((value) => ({ type: 'keyDown', value })),
        ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
      ]),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}
