// The screens before and between levels, the lookahead and the sounds.
// They are fetched when one is asked for, or once the player has moved.
import { keysHelp, loadingScreen, sheetStyles, type Content, type Part } from '../../../shell/index.js';
import type { Sim } from '../engine/sim.js';
import { fetched } from '../fetched.js';
import { menusEn } from '../locales/menusEn.js';
import type { NinjaModel } from '../view/model.js';
import { FirstNight } from './FirstNight.js';
import { resultShare } from './result.js';
import { cleared, endlessOffer, settings, sheet } from './screens.js';
import { sounds } from './sounds.js';
import { Story } from './Story.js';
import { menuStyles } from './styles.js';

export { Lookahead } from './Lookahead.js';

const GUIDE_BEAT_MS = 900;

/** The screens that show every chapter, and so come with the later ones. */
export interface LaterScreens {
  levelSelect(model: NinjaModel, chapter: number, onChoose: (chapter: number) => void): Content;
  guide(model: NinjaModel, turn: number): Content;
}

export class Menus implements Part {
  readonly firstNight: FirstNight;
  readonly #model: NinjaModel;
  readonly #later: () => LaterScreens | undefined;
  readonly #story: Story;
  /** The chapter that the player has picked on the map. */
  #mapChapter?: number;
  #guideTurn = 0;
  #guideTimer?: number;

  constructor(model: NinjaModel, later: () => LaterScreens | undefined) {
    const { game } = model;
    this.#model = model;
    this.#later = later;
    this.#story = new Story(model);
    this.firstNight = new FirstNight(game);
    fetched.sounds = sounds;
    game.preferences.addTexts(menusEn);
    game.screens.addStyles(sheetStyles, menuStyles);
    game.page.parts.add(this);
  }

  draw(screen: string): Content {
    const model = this.#model;
    switch (screen) {
      case 'story':
        return this.#story.draw();
      case 'levels':
        return this.#levels();
      case 'guide':
        return sheet(model, screen, this.help(), 'wide');
      case 'settings':
        return sheet(model, screen, settings(model));
      case 'endless':
        return sheet(model, screen, endlessOffer(model, this.firstNight));
      default:
        return cleared(model, model.game.sim!);
    }
  }

  help(): Content {
    return [this.#later()?.guide(this.#model, this.#guideTurn), keysHelp(this.#model.game)];
  }

  result(sim: Sim) {
    return resultShare(this.#model, this.firstNight, sim);
  }

  hostUpdated(): void {
    const { screen, page } = this.#model.game;
    if (screen === 'story') this.#story.announce();
    if (screen !== 'levels') this.#mapChapter = undefined;
    if ((screen !== 'guide' && screen !== 'help') || !page.visible) return;
    // The guide's boards take a turn on every beat, for as long as they can be seen.
    this.#guideTimer ??= setTimeout(() => {
      this.#guideTimer = undefined;
      this.#guideTurn++;
      page.requestUpdate();
    }, GUIDE_BEAT_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#guideTimer);
    this.#guideTimer = undefined;
  }

  #levels(): Content {
    const { game, menu } = this.#model;
    const choose = (chapter: number) => {
      this.#mapChapter = chapter;
      game.page.requestUpdate();
    };
    const body = this.#later()?.levelSelect(this.#model, this.#mapChapter ?? menu.campaign.nextChapter, choose);
    return body ? sheet(this.#model, 'levels', body, 'wide') : loadingScreen(game);
  }
}
