// Level select: a map of the three chapters, and the levels of the one that is chosen.
import { html, nothing } from 'lit';
import { icon, note, stars, type Content, type Translate } from '../../../shell/index.js';
import { CHAPTERS } from '../Campaign.js';
import { LEVELS_IN_CHAPTER } from '../engine/chapterTable.js';
import { CARROT as CARROT_TILE } from '../engine/tiles.js';
import { nameKey } from '../narration.js';
import type { NinjaModel } from '../view/model.js';
import { CASTLE } from '../view/scenes.js';
import { line, oval, patch, RABBIT, scaled, THINGS } from '../view/sprites.js';
import { BAMBOO, CARROT, PEAK, PINE, TORII } from './sprites.js';

const LOCK = 'M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4';
const MAX_STARS = 3;

/** Each chapter's third of the map. The land rises from one to the next, and the road runs on across all three. */
const REGIONS = [
  {
    land: 'M-1 70Q40 56 101 64V101H-1',
    road: 'M8 92Q30 96 50 82T100 78',
    sights: [scaled(50, 6, CASTLE, 0.46), scaled(13, 62, THINGS.tree, 0.55), scaled(88, 58, THINGS.tree, 0.5)],
  },
  {
    land: 'M-1 64Q50 66 101 56V101H-1',
    road: 'M0 78Q24 92 50 80T100 74',
    sights: [scaled(50, 62, TORII, 0.85), scaled(9, 56, BAMBOO, 0.55)],
  },
  {
    land: 'M-1 56Q50 52 101 62V101H-1',
    road: 'M0 74Q30 90 58 80T54 64',
    sights: [scaled(54, 60, PEAK, 0.9), scaled(88, 76, PINE, 0.6)],
  },
];
const NIGHT_SKY = patch('ninja', oval(14, 14, 0.8) + oval(78, 9, 0.7) + oval(90, 28, 0.9) + oval(26, 32, 0.6), 0.7);

const lock = (t: Translate) => html`<span role="img" aria-label=${t('locked')}>${icon(LOCK)}</span>`;

/** `grade` is 0 for a carrot that is still to find, 1 for one that was taken, and 2 for one taken at its par. */
export const carrotBadge = (t: Translate, grade: number) =>
  html`<svg
    class="art carrot carrot-${grade}"
    part="carrot"
    viewBox="-16 -16 32 32"
    role="img"
    aria-label=${t(`carrot_${grade}`)}
  >
    ${CARROT}${grade === 2 ? line('guardBlinking', 'M-10-13v8M-14-9h8M10 6v7M6.5 9.5h7', 2) : nothing}
  </svg>`;

function region({ game: { t }, menu }: NinjaModel, chapter: number, isChosen: boolean, choose: () => void): Content {
  const { land, road, sights } = REGIONS[chapter - 1];
  const isOpen = menu.campaign.isOpen(chapter);
  const tally = `★ ${menu.campaign.starsIn(chapter)}/${LEVELS_IN_CHAPTER * MAX_STARS}`;
  return html`<button
    type="button"
    class=${isOpen ? '' : 'shut'}
    part="button chapter-button"
    aria-pressed=${isChosen}
    @click=${choose}
  >
    <span class="land place-${chapter}">
      <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
        ${[NIGHT_SKY, patch('ground', land), sights]}
        <g stroke-dasharray="0 5">${line('lantern', road, 2.5, isOpen ? 1 : 0.3)}</g>
        ${isChosen && isOpen ? scaled(28, 80, RABBIT, 0.6) : nothing}
      </svg>
    </span>
    <small>${t(`chapter_${chapter}`)}</small>
    ${isOpen ? html`<small class="note" translate="no">${tally}</small>` : lock(t)}
  </button>`;
}

function levelButton({ game: { t, next }, menu }: NinjaModel, chapter: number, level: number): Content {
  const { campaign } = menu;
  const progress = campaign.progressIn(chapter);
  const custom = campaign.customLevels?.[level - 1];
  const isHosts = chapter === (next.fixed('chapter') ?? 1) && level === next.fixed('level');
  const isOpen = isHosts || (campaign.isOpen(chapter) && progress.isOpen(level));
  // The first chapter's story is told by Play.
  const play = () => (chapter > 1 ? menu.enter(chapter, level) : menu.start(chapter, level));
  const count = progress.starsOf(level);
  const { stars: unaided, carrot = 0 } = progress.of(level);
  const hasCarrot = custom ? custom.map.join().includes(CARROT_TILE) : chapter > 1;
  const earned = [stars(count, t('stars', { count })), hasCarrot ? carrotBadge(t, carrot) : nothing];
  return html`<button type="button" part="button level-button" ?disabled=${!isOpen} @click=${play}>
    <b>${level}</b> <small>${custom?.name ?? t(nameKey('name', chapter, level))}</small>
    ${isOpen ? html`<span class="earned">${earned}</span>` : lock(t)}
    ${count > unaided ? html`<small class="note">${t('assisted')}</small>` : nothing}
  </button>`;
}

export function levelSelect(model: NinjaModel, mapChapter: number, choose: (chapter: number) => void): Content {
  const { t } = model.game;
  const { campaign } = model.menu;
  const regions = CHAPTERS.map((chapter) => region(model, chapter, chapter === mapChapter, () => choose(chapter)));
  const map = html`<div class="map" part="map" role="group" aria-label=${t('chapters')}>${regions}</div>`;
  const levels = html`<div class="levels">
    ${campaign.levelNumbers.map((level) => levelButton(model, mapChapter, level))}
  </div>`;
  if (campaign.customLevels) return levels;
  return [map, campaign.isOpen(mapChapter) ? nothing : note(t('chapter_locked')), levels];
}
