import '../../../src/index.js';
import { frames, press, until } from '../../support/browser.js';
import { ARROWS, tagsIn } from '../../support/playable.js';

export { markupOf } from '../../support/playable.js';

export const manifest = await (await fetch('/custom-elements.json')).json();

export function forEachGame(title, suite) {
  for (const tag of tagsIn(manifest)) describe(`<${tag}> ${title}`, () => suite(tag));
}

export const fixture = async (tag, kind) => (await fetch(`/test/fixtures/${tag}/v1.${kind}.json`)).text();

/** The player's inputs so far. */
export const movesOf = (el) => el.replay.actions.filter((entry) => typeof entry !== 'number');

export const gameMs = (el) =>
  el.replay.actions.reduce((sum, entry) => sum + (typeof entry === 'number' ? entry : 0), 0);

export async function expectArrowsToMove(el) {
  const before = movesOf(el).length;
  await press(...ARROWS);
  await until(() => movesOf(el).length > before, 'an arrow to move');
}

/** A key event such as only another layout or system can make. Returns whether the game took it. */
export function fakeKey(el, init) {
  const event = (type) => new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, ...init });
  const target = el.shadowRoot.activeElement;
  const taken = !target.dispatchEvent(event('keydown'));
  target.dispatchEvent(event('keyup'));
  return taken;
}

export async function settleAnimations(el) {
  await frames();
  for (const animation of el.shadowRoot.getAnimations()) animation.cancel();
}
