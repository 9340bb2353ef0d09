import { html } from 'lit';
import { range } from '../../../core/math.js';
import { button, card, closeButton, loadingScreen, type Content } from '../../../shell/index.js';
import type { Telling } from '../Menu.js';
import { nameKey } from '../narration.js';
import type { NinjaModel } from '../view/model.js';
import { CASTS, vignette } from './vignettes.js';

/** How many pages each chapter's story has. */
const PAGES = [3, 2, 2];

/** The story's screen, and how far it has been read. */
export class Story {
  readonly #model: NinjaModel;
  #telling?: Telling;
  /** Those that are still to be read, the one that is showing first. A page counts from 1 within its chapter. */
  #pages: { chapter: number; page: number }[] = [];
  #announced?: object;

  constructor(model: NinjaModel) {
    this.#model = model;
  }

  draw(): Content {
    const { game } = this.#model;
    const { t } = game;
    const { chapter, page } = this.#showing();
    const casts = chapter > 1 ? this.#model.later(true)?.CASTS[chapter] : CASTS;
    if (!casts) return loadingScreen(game);
    const body = html`${vignette(casts[page - 1], chapter)}
      <p class="tale" .textContent=${t(nameKey('story', chapter, page))}></p>
      <div class="row">
        ${button(t('next'), () => this.#turnPage(), { look: 'primary' })}
        ${button(t('skip'), () => this.#end(), { part: 'skip-button' })}
      </div>`;
    return card('story', t(chapter > 1 ? `chapter_${chapter}` : 'story'), [closeButton(game), body]);
  }

  /** Reads a new page aloud, once its words are here. */
  announce(): void {
    const { t, page } = this.#model.game;
    const showing = this.#showing();
    if (showing === this.#announced || (showing.chapter > 1 && !this.#model.later(true))) return;
    this.#announced = showing;
    page.announce(t(nameKey('story', showing.chapter, showing.page)));
  }

  /** A new telling starts from its first page. */
  #showing() {
    const { telling, campaign } = this.#model.menu;
    if (telling !== this.#telling) {
      this.#telling = telling;
      const chapters = telling.leadsTo ? [telling.leadsTo] : campaign.openChapters;
      this.#pages = chapters.flatMap((chapter) => range(PAGES[chapter - 1]).map((i) => ({ chapter, page: i + 1 })));
    }
    return this.#pages[0];
  }

  #turnPage(): void {
    if (this.#pages.length === 1) return this.#end();
    this.#pages = this.#pages.slice(1);
    this.#model.game.page.requestUpdate();
  }

  #end(): void {
    const { game, menu } = this.#model;
    const chapter = menu.telling.leadsTo;
    game.screens.back();
    if (!chapter) return;
    // An empty record, so that the story is not told again.
    menu.campaign.progressIn(chapter).raise(1, 'losses', 0);
    menu.start(chapter, 1);
  }
}
