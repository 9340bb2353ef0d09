// Makes placeholders.css, which gives each tag its size and a skeleton until it is defined.
import { COMPANIONS, GAMES, PRINTED, TAGS } from '../games.mjs';
import { rulesFor, stylesOf, writeRules } from './sizingRules.mjs';

/** Its heading and "Loading", which is all that can be known before the service has answered. */
const LOADING_LEADERBOARD_HEIGHT = '101px';

/** A companion takes its theme from its game, which CSS cannot see. These greys suit both. */
const NEUTRAL_COLORS = { background: '#8881', surface: '#8882', border: '#8884' };

/** A block of the skeleton: its place, then its size. */
const block = (box) => `linear-gradient(var(--_surface) 0 0) ${box} no-repeat`;
const HUD = block('top / 100% 47px');
/** A title, a line of text and a button. */
const START_SCREEN = ['50% 42% / 160px 24px', '50% 50% / 220px 12px', '50% 63% / 140px 44px'].map(block);

/** On paper, for a game that has not loaded. English comes first, as what any other language gets. */
const PRINT_AGAIN = {
  en: 'Not loaded yet. Print again.',
  de: 'Noch nicht geladen. Erneut drucken.',
  es: 'Aún sin cargar. Imprime de nuevo.',
  fr: 'Pas encore chargé. Réimprimez.',
  vi: 'Chưa tải xong. Hãy in lại.',
};

const anyOf = (tags) => (tags.length > 1 ? `:is(${tags})` : tags[0]);
const pending = (tags) => `${anyOf(tags)}:not(:defined,[hidden])`;

/** A game from React's server HTML keeps its skeleton until it has its props, which rearrange the start screen. */
const UNHYDRATED = '[data-arcade-pending]';
const skeleton = (tags, condition = '') => `${anyOf(tags)}${condition}:is(:not(:defined),${UNHYDRATED})`;

const skeletonColors = (colorOf) =>
  Object.keys(NEUTRAL_COLORS)
    .map((name) => `--_${name}: var(--arcade-${name}, ${colorOf(name)})`)
    .join(';');

function printLine([language, text]) {
  return `${pending(PRINTED)}${language === 'en' ? '' : `:lang(${language})`}::after { content: '${text}' }`;
}

export async function placeholders() {
  const { SHELL_PALETTE } = await import('../../dist/shell/view/styles/theme.js');
  const dark = skeletonColors((name) => SHELL_PALETTE[name][0]);
  const light = skeletonColors((name) => SHELL_PALETTE[name][1]);
  const styles = await Promise.all(TAGS.map(async (tag) => [tag, await stylesOf(tag)]));
  const rulesOf = (selector) => styles.map(([tag, own]) => [tag, rulesFor(own, selector)]);

  return `
    /* In a layer, as under :host, any rule of the page's wins. */
    @layer {
      ${writeRules(rulesOf(':host'), pending)}
      ${skeleton(TAGS)} {
        position: relative;
        overflow: hidden;
        /* Bare text takes no room, and stays out of sight. */
        line-height: 0;
        letter-spacing: -1em;
        text-indent: -9999px;
        ${dark}
      }
      ${skeleton(COMPANIONS, ':not([theme])')} { ${skeletonColors((name) => NEUTRAL_COLORS[name])} }
      ${skeleton(TAGS, '[theme~=light i]')} { ${light} }
      @media (prefers-color-scheme: light) {
        ${skeleton(TAGS, '[theme~=auto i]')} { ${light} }
      }
    }

    /* Outside the layer, where a page's reset of every ::before and ::after would win. */
    ${writeRules(rulesOf(':host::before'), (tags) => `${pending(tags)}::before`)}
    ${pending([...GAMES, 'game-hub'])}::before { padding-top: min(var(--_height), 100svh) }
    ${pending(['game-leaderboard'])}::before { padding-top: ${LOADING_LEADERBOARD_HEIGHT} }
    ${skeleton(TAGS)}::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 1px solid var(--_border);
      border-radius: var(--arcade-radius, 14px);
      background: ${HUD}, var(--_background);
    }
    ${skeleton(GAMES)}::after { background: ${HUD}, ${START_SCREEN}, var(--_background) }
    ${UNHYDRATED}::part(frame) { visibility: hidden }
    ${pending(TAGS)} > * { display: none !important }
    @media print {
      ${pending(PRINTED)}::after { padding: 1em; background: none; line-height: 1; letter-spacing: 0; text-indent: 0 }
      ${Object.entries(PRINT_AGAIN).map(printLine).join('')}
    }
  `;
}
