// What every element test needs: mounting, real input and a record of events.
import { expect, fixture } from '@open-wc/testing';
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { installClock } from './fakeClock.mjs';
import './seededRandom.js';

installClock();
afterEach(() => window.testClock.run());

export const EVENTS = ['game-status', 'game-score', 'game-over', 'game-level', 'game-moment', 'game-error'];

export const isFirefox = navigator.userAgent.includes('Firefox');

/** Lets time pass at once for timeouts and `performance.now()`, and then draws. For game time, see fakeDisplay.ts. */
export async function skip(ms) {
  window.testClock.skip(ms);
  await frames(1);
}

/** Makes the presses that follow hasty ones, however slow the machine, until the test skips or ends. */
export const stopClock = () => window.testClock.stop();

/** The pause before a person's deliberate press, which is longer than any guard against hasty ones. */
export async function hesitate() {
  // The guard starts when the screen is drawn.
  await frames(1);
  window.testClock.skip(700);
  for (const { shadowRoot } of document.querySelectorAll('*')) {
    for (const entrance of shadowRoot?.querySelector('.card')?.getAnimations() ?? []) entrance.finish();
  }
}

/** Waits until a measure has been the same for several frames, as after a scroll or a resize. */
export async function untilSteady(measure) {
  for (let last; last !== measure(); await frames(4)) last = measure();
}

export async function frames(count = 2) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Only a test that fails waits this long. It is counted in polls, which no fake clock moves. */
const PATIENCE_POLLS = 3000;
const POLL_MS = 10;

export async function until(condition, what = String(condition)) {
  for (let polls = 0; !condition(); polls++) {
    if (polls > PATIENCE_POLLS) throw new Error(`Still waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** A page's `beforeStart` may keep a game waiting for as long as its test likes. */
const LONGEST_SETTLING_MS = 5000;

/** Waits for the sliced work that an input has set off. On a busy machine, even a quick start outlasts its first slice. */
async function settle() {
  const deadline = performance.now() + LONGEST_SETTLING_MS;
  const games = [...document.querySelectorAll('*')].filter((node) => node.controller?.shell);
  const isBusy = ({ controller: { shell } }) =>
    (shell.launcher.busy && !shell.screens.question) || shell.next.previewing || shell.code.pending;
  await until(() => !games.some(isBusy) || performance.now() > deadline);
}

/** Records game events from now on. `log.of('game-over')` gives the details of one type. */
export function record(target) {
  const log = [];
  for (const type of EVENTS) target.addEventListener(type, ({ detail }) => log.push({ type, ...detail }));
  return Object.assign(log, { of: (type) => log.filter((event) => event.type === type) });
}

/** Puts markup on the page. `el` is its first game, and `log` has every event from the start. */
export async function mount(markup) {
  const page = await fixture('<div></div>');
  const log = record(page);
  page.innerHTML = markup;
  const el = [...page.querySelectorAll('*')].find((node) => 'controller' in node);
  await el.updateComplete;
  await settle();
  await frames();
  return { el, log, page };
}

/** Mounts, focuses and starts. */
export async function play(markup) {
  const mounted = await mount(markup);
  mounted.el.focus();
  expect(await mounted.el.start(), JSON.stringify(mounted.log.of('game-error'))).to.equal(true);
  await mounted.el.updateComplete;
  return mounted;
}

export const find = (el, selector) => el.shadowRoot.querySelector(selector);
export const findAll = (el, selector) => [...el.shadowRoot.querySelectorAll(selector)];
export const part = (el, name) => find(el, `[part~="${name}"]`);
export const buttonNamed = (el, name) =>
  findAll(el, 'button').find((button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name);

/** The visible words that are split across lines, or stick out of their button or of the element. */
export function brokenWords(el) {
  const walker = document.createTreeWalker(el.shadowRoot, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    // Text for screen readers alone is in a box of one pixel.
    if (!node.parentElement?.checkVisibility() || node.parentElement.getBoundingClientRect().width <= 1) continue;
    const room = (node.parentElement.closest('button') ?? el).getBoundingClientRect();
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      const fits = ({ top, left, right }) => top === boxes[0].top && left > room.left - 1 && right < room.right + 1;
      if (!boxes.every(fits)) broken.push(word);
    }
  }
  return broken;
}

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** Real key presses: `press('j', 'Escape', 'Control+r')`. */
export async function press(...keys) {
  // In batches, because the runner gives up on a slow command.
  while (keys.length) await executeServerCommand('keys', keys.splice(0, 20));
  await settle();
}

export const type = (text) => press(...text);

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A real click in the middle of a node. */
export async function click(node) {
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(node) });
  await settle();
  await frames(1);
}

/** Tells a game that its player uses a finger, as their first tap would. */
export const pretendTouch = (el) => el.dispatchEvent(new PointerEvent('click', { pointerType: 'touch' }));

/** Real keys that stay down, or come up: `moveKey('down', 'd')`. */
export const moveKey = (way, key) => sendKeys({ [way]: key });

/** A real finger: down on the first point, through the rest, and up. */
export const touch = (...points) => executeServerCommand('touch', points);

export function swipe(node, dx, dy) {
  const [x, y] = centreOf(node);
  return touch(...[0, 0.25, 0.5, 0.75, 1].map((way) => [Math.round(x + dx * way), Math.round(y + dy * way)]));
}

export async function setScreen(width = 800, height = 600, deviceScaleFactor = 1) {
  await executeServerCommand('screen', { width, height, deviceScaleFactor });
  await frames();
}

/** Plugs in pretend gamepads, which browsers offer no way to drive. `kinds` has fields to change in each. */
export function plugGamepads(count = 1, ...kinds) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    ...kinds[index],
  }));
  navigator.getGamepads = () => pads;
  window.dispatchEvent(new Event('gamepadconnected'));
  return {
    pads,
    async push(button, pad = 0) {
      for (const pressed of [true, false]) {
        pads[pad].buttons[button].pressed = pressed;
        await frames(3);
      }
    },
    unplug: () => delete navigator.getGamepads,
  };
}
