import { html, nothing } from 'lit';
import { own, type Fields } from '../../core/json.js';
import { button, difficultyChooser, directionOf, Gestures, keyList } from '../../shell/index.js';
import { loadingScreen, scoreStat, stat } from '../../shell/index.js';
import type { Content, Control, KeyPress, PadButton, Part, Play, ScreenShare, Shell } from '../../shell/index.js';
import { elementRules, later, loadLater } from './elementRules.js';
import type { NinjaTypes } from './engine/createRules.js';
import { parToMake, type Sim } from './engine/sim.js';
import { PEBBLE } from './engine/tiles.js';
import type { NinjaAction, NinjaOptions } from './engine/types.js';
import { Feedback } from './Feedback.js';
import { Menu } from './Menu.js';
import type { Menus } from './menus/Menus.js';
import { mapText, numberIn, surroundingsText } from './narration.js';
import { isDirection, Turns, type Command } from './Turns.js';
import type { NinjaModel } from './view/model.js';
import { commandAt, stage } from './view/stage.js';

const loadMenus = () => import('./menus/Menus.js');
const SCREENS = ['levels', 'endless', 'story', 'guide', 'settings'];

/** How many of the keys are listed beside the board, and on screens other than the help. */
const KEYS_BESIDE_BOARD = 5;
const KEYS_ON_SCREENS = 2;

const KEYS: Control[] = [
  ['← ↑ ↓ →', 'move'],
  ['Space', 'wait'],
  ['u', 'undo'],
  ['r', 'restart'],
  ['i', 'hint'],
  ['y', 'redo'],
  ['wasd hjkl', 'move'],
  ['m', 'read_map'],
];
const THROW_KEY: Control = ['t', 'throw'];

const COMMAND_KEYS: Record<string, Command> = {
  ' ': 'go',
  Enter: 'go',
  u: 'undo',
  z: 'undo',
  Backspace: 'undo',
  y: 'redo',
  r: 'restart',
  i: 'hint',
  t: 'throw',
};
const READ_MAP_KEY = 'm';
const PAD: Record<string, Command> = {
  a: 'go',
  b: 'undo',
  lb: 'undo',
  rb: 'redo',
  x: 'restart',
  y: 'hint',
  lt: 'throw',
  rt: 'throw',
};

/** The ninja in one element: its input, and what it draws. */
export class NinjaPlay implements Play<NinjaTypes>, NinjaModel, Part {
  readonly menu: Menu;
  readonly turns: Turns;
  readonly #gestures = new Gestures({
    swipe: (direction) => this.turns.command(direction),
    tap: (x, y) =>
      this.turns.command(commandAt(this.game.sim!, this.game.host.shadowRoot!.querySelector('.board')!, x, y)),
  });
  #menus?: Menus;

  constructor(readonly game: Shell<NinjaTypes>) {
    const { screens, session, page } = game;
    this.menu = new Menu(game);
    this.turns = new Turns(game);
    const feedback = new Feedback(game, () => this.turns.tellAdvice());
    session.on('jump', (sim, cause) => {
      this.#adoptLater();
      feedback.reset(sim, cause);
    });
    session.on('step', (sim, { kind }) => kind !== 'advance' && feedback.follow(sim, kind));
    session.on('end', (_, { sim }) => game.report.endLevel(false, { moves: sim.trail.moves }));
    const draw = (screen: string) => this.#fetchMenus()?.draw(screen) ?? loadingScreen(game);
    for (const screen of SCREENS) screens.add(screen, () => draw(screen));
    screens.add('started', () => game.sim!.stars > 0 && draw('cleared'));
    page.parts.add(this);
  }

  later(needed: boolean): typeof later {
    if (needed && !later) this.game.code.get(loadLater);
    return later;
  }

  completeOptions(requested: Fields): NinjaOptions {
    return this.#menus?.firstNight.complete(requested) ?? elementRules.options(requested);
  }

  onKey(press: KeyPress, sim: Sim): boolean {
    const { t, page } = this.game;
    const leavesAim = press.key === 'Escape' && this.turns.aiming;
    const command = leavesAim ? 'throw' : (directionOf(press) ?? own(COMMAND_KEYS, press.key));
    // Where there is nothing to throw, the key is the page's.
    if (command && (command !== 'throw' || this.#hasPebbles)) {
      // A held key would walk on into the light.
      if (!press.repeat || command === 'undo' || command === 'redo') this.turns.command(command);
      return true;
    }
    if (press.key !== READ_MAP_KEY) return false;
    page.announce(`${mapText(t, sim)} ${surroundingsText(t, sim)}`);
    return true;
  }

  onPad(button: PadButton): void {
    const command = isDirection(button) ? button : PAD[button];
    if (command) this.turns.command(command);
  }

  steps(action: NinjaAction): NinjaAction[] {
    return [this.turns.complete(action, this.game.sim!)];
  }

  stage(): Content {
    return stage(
      this,
      this.#gestures,
      keyList(this.#controls().slice(0, KEYS_BESIDE_BOARD + Number(this.#hasPebbles))),
    );
  }

  controls(): Control[] {
    const { t, screen, surroundings } = this.game;
    if (!screen) return this.#controls().slice(0, KEYS_ON_SCREENS);
    return surroundings.touch ? [...this.#controls(), ['', t('touch_tools')]] : this.#controls();
  }

  hud(): Content {
    const sim = this.game.sim!;
    const { trail, lives, definition } = sim;
    return [
      scoreStat(this.game),
      { name: 'moves', value: `${trail.moves}/${parToMake(sim)}` },
      { name: 'lives', value: definition.practice ? '∞' : lives, alert: lives < 2 && lives < definition.lives },
    ].map((figure) => stat(this.game.t, figure));
  }

  start(): ScreenShare & { choices: Content } {
    const { game, menu } = this;
    const level = numberIn(menu.campaign.customLevels ? 1 : menu.campaign.nextChapter, menu.campaign.nextLevel);
    const label = level !== 1 && !menu.endless && { label: game.t('play_level', { level }) };
    return {
      choices: menu.endless ? difficultyChooser(game) : nothing,
      play: { ...label, run: () => this.#play() },
      extra: this.#links(),
    };
  }

  result(sim: Sim): ScreenShare {
    return this.#fetchMenus()?.result(sim) ?? {};
  }

  help(): Content {
    return this.#fetchMenus()?.help();
  }

  /** The menus are fetched before they are missed: for sound, nights, hints and the end of the level. */
  hostUpdate(): void {
    this.#adoptLater();
    const { sim, preferences } = this.game;
    const isUnderWay = sim && (sim.trail.moves || sim.hinting || sim.definition.endless);
    if (isUnderWay || this.menu.endless || preferences.soundOn) this.#fetchMenus();
  }

  #fetchMenus(): Menus | undefined {
    const module = this.game.code.get(loadMenus);
    if (!module) return undefined;
    this.turns.lookahead ??= new module.Lookahead(this.game, this.turns);
    return (this.#menus ??= new module.Menus(this, () => this.later(true)));
  }

  #play(): void {
    if (this.menu.endless) void (this.#menus?.firstNight ?? this.game.launcher).start();
    else this.menu.enter();
  }

  #links(): Content {
    const { t, next, screens } = this.game;
    const { customLevels } = this.menu.campaign;
    const isHidden: Record<string, unknown> = {
      levels: this.menu.endless,
      endless: next.isFixed('mode') || customLevels,
      story: customLevels,
    };
    const open = (name: string) => (name === 'story' ? this.menu.tellStory() : screens.open(name));
    const links = SCREENS.filter((name) => !isHidden[name]).map((name) =>
      button(t(name), () => open(name), { part: `${name}-button` }),
    );
    return html`<div class="row links" part="menu">${links}</div>`;
  }

  get #hasPebbles(): boolean {
    return this.game.sim?.world.tiles.includes(PEBBLE) ?? false;
  }

  /** Gives this element the words and styles that came with the later chapters, whoever fetched them. */
  #adoptLater(): void {
    if (!later) return;
    this.game.preferences.addTexts(later.english);
    this.game.screens.addStyles(later.styles);
  }

  /** The most needed come first. */
  #controls(): Control[] {
    const { t, screen, surroundings } = this.game;
    const mayThrow = later && (screen || this.#hasPebbles);
    const keys = mayThrow ? KEYS.toSpliced(KEYS_ON_SCREENS, 0, THROW_KEY) : KEYS;
    return surroundings.touch ? [['', t('touch_move')]] : keys.map(([keys, does]) => [keys, t(does)]);
  }
}
