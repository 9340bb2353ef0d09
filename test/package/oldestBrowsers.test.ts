// Checks the browser versions that the manual states against MDN's data.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { OLDEST_BROWSERS } from '../../scripts/build/oldestBrowsers.mjs';
import { ROOT } from '../support/api/published.js';
import { cssFeatures, platformUse, supportOf } from '../support/platformUse.js';
import { read } from './support.js';

/** Features that one of those browsers lacks, each with what happens there. A name covers what lies below it. */
const OPTIONAL = {
  'css.properties.scrollbar-width': 'The scrollbar has its usual width',
  'css.properties.text-wrap': 'Lines break as usual',
  'css.properties.forced-color-adjust': 'Safari forces no colours',
  'api.Navigator.share': 'The text is copied',
  'api.Clipboard.write': 'The text is shown, for the player to copy',
  'api.ClipboardItem': 'The text is shown, for the player to copy',
  'api.ElementInternals.states': 'The element has no :state()',
  'api.CustomStateSet': 'The element has no :state()',
  'api.TouchEvent': 'Safari has it wherever there is a touch screen',
  'api.HTMLElement.popover': 'The game fills the viewport from its own layer',
  'api.HTMLElement.showPopover': 'The game fills the viewport from its own layer',
};

/** The browsers that lack a feature at their oldest version, with the version that brought it. */
function lacking(feature) {
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, oldest]) => {
    const plain = [supportOf(feature)[browser]]
      .flat()
      .filter(({ prefix, flags, alternative_name }) => !prefix && !flags && !alternative_name);
    const since = Math.min(
      ...plain.map(({ version_added }) => parseFloat(`${version_added}`.replace('≤', '')) || Infinity),
    );
    return since > parseFloat(oldest) ? `${browser} ${since === Infinity ? 'never' : since}` : [];
  });
}

const covers = (name, feature) => `${feature}.`.startsWith(`${name}.`);
const isOptional = (feature) => Object.keys(OPTIONAL).some((name) => covers(name, feature));

const used = platformUse();
for (const file of ['dist/cdn/placeholders.css', 'dist/cdn/embed.css']) {
  for (const feature of cssFeatures(read(ROOT, file))) used.set(feature, (used.get(feature) ?? new Set()).add(file));
}

it('the manual states the oldest browsers', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  assert.ok(read(ROOT, 'docs/embedding.md').includes(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`));
});

it('the scripts and styles need nothing that those browsers lack', () => {
  const missing = [...used].filter(([feature]) => !isOptional(feature) && lacking(feature).length);
  assert.deepEqual(
    missing.map(([feature, files]) => `${feature} (${lacking(feature).join(', ')}) in ${[...files].join(', ')}`),
    [],
  );
});

it('each feature that is listed as optional is used, and lacking somewhere', () => {
  assert.deepEqual(
    Object.keys(OPTIONAL).filter(
      (name) => ![...used.keys()].some((feature) => covers(name, feature) && lacking(feature).length),
    ),
    [],
  );
});

it('the check notices a newer selector, value and method', () => {
  const features = cssFeatures("a:popover-open::after { content: '–' / ''; color: light-dark(red, blue) }");
  assert.deepEqual(
    features.filter((feature) => lacking(feature).length),
    ['css.selectors.popover-open', 'css.properties.content.alt_text', 'css.types.color.light-dark'],
  );
  assert.ok(used.has('javascript.builtins.Array.at') && used.has('api.IntersectionObserver'));
  assert.deepEqual(lacking('javascript.builtins.Promise.withResolvers'), ['chrome 119', 'safari 17.4']);
});
