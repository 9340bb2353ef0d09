import { nothing } from 'lit';
import { own } from '../../core/json.js';
import {
  difficultyChooser,
  directionOf,
  Gestures,
  keyList,
  keysHelp,
  note,
  scoreStat,
  stat,
} from '../../shell/index.js';
import type { Content, Control, KeyPress, PadButton, Part, Play, ScreenShare, Shell } from '../../shell/index.js';
import type { NinjaTypes } from './engine/rules.js';
import { hasListedNext, type Sim } from './engine/sim.js';
import type { NinjaAction } from './engine/types.js';
import { Feedback } from './Feedback.js';
import { Menu } from './Menu.js';
import { hasStory, mapText, surroundingsText } from './narration.js';
import { isDirection, Turns, type Command } from './Turns.js';
import { guide } from './view/guide.js';
import type { NinjaModel } from './view/model.js';
import { rivalRoute } from './view/rivalRoute.js';
import { vignette } from './view/scenes.js';
import { breakdown, cleared, endlessOffer, levelList, menuLinks, settings, sheet, story } from './view/screens.js';
import { PRINCESS, RABBIT } from './view/sprites.js';
import { commandAt, stage } from './view/stage.js';

const GUIDE_BEAT_MS = 900;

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

const COMMAND_KEYS: Record<string, Command> = {
  ' ': 'go',
  Enter: 'go',
  u: 'undo',
  z: 'undo',
  Backspace: 'undo',
  y: 'redo',
  r: 'restart',
  i: 'hint',
};
const READ_MAP_KEY = 'm';
const PAD: Record<string, Command> = { a: 'go', b: 'undo', lb: 'undo', rb: 'redo', x: 'restart', y: 'hint' };

/** The ninja in one element: its input, and what it draws. */
export class NinjaPlay implements Play<NinjaTypes>, NinjaModel, Part {
  readonly menu: Menu;
  readonly turns: Turns;
  readonly #gestures = new Gestures({
    swipe: (direction) => this.turns.command(direction),
    tap: (x, y) =>
      this.turns.command(commandAt(this.game.sim!, this.game.host.shadowRoot!.querySelector('.board')!, x, y)),
  });
  #guideTurn = 0;
  #guideTimer?: number;

  constructor(readonly game: Shell<NinjaTypes>) {
    const { screens, session, page } = game;
    this.menu = new Menu(game);
    this.turns = new Turns(game);
    const feedback = new Feedback(game, () => this.turns.tellAdvice());
    session.on('jump', (sim, cause) => feedback.reset(sim, cause));
    session.on('step', (sim, { kind }) => kind !== 'advance' && feedback.follow(sim, kind));
    session.on('end', (_, { sim }) => game.report.endLevel(false, { moves: sim.trail.moves }));
    screens.add('story', () => sheet(this, 'story', story(this)));
    screens.add('levels', () => sheet(this, 'levels', levelList(this), 'wide'));
    screens.add('guide', () => sheet(this, 'guide', this.help(), 'wide'));
    screens.add('settings', () => sheet(this, 'settings', settings(this)));
    screens.add('endless', () => sheet(this, 'endless', endlessOffer(this)));
    screens.add('started', () => game.sim!.stars > 0 && cleared(this, game.sim!));
    page.parts.add(this);
  }

  onKey(press: KeyPress, sim: Sim): boolean {
    const { t, page } = this.game;
    const command = directionOf(press) ?? own(COMMAND_KEYS, press.key);
    if (command) {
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
    return stage(this, this.#gestures, keyList(this.#controls().slice(0, KEYS_BESIDE_BOARD)));
  }

  controls(): Control[] {
    const { t, screen, surroundings } = this.game;
    if (!screen) return this.#controls().slice(0, KEYS_ON_SCREENS);
    return surroundings.touch ? [...this.#controls(), ['', t('touch_tools')]] : this.#controls();
  }

  hud(): Content {
    const { trail, par, lives, definition } = this.game.sim!;
    return [
      scoreStat(this.game),
      { name: 'moves', value: `${trail.moves}/${par}` },
      { name: 'lives', value: definition.practice ? '∞' : lives, alert: lives < 2 && lives < definition.lives },
    ].map((figure) => stat(this.game.t, figure));
  }

  start(): ScreenShare & { choices: Content } {
    const { game, menu } = this;
    const level = menu.nextLevel;
    const label = level > 1 && !menu.endless && { label: game.t('play_level', { level }) };
    return {
      choices: menu.endless ? difficultyChooser(game) : nothing,
      play: { ...label, run: () => menu.play() },
      extra: menuLinks(this),
    };
  }

  result(sim: Sim): ScreenShare & { details(): Content } {
    const { game, menu } = this;
    const { t } = game;
    const level = sim.level + 1;
    const canSkip = !sim.definition.endless && hasListedNext(sim) && menu.progressOf(sim).isOpen(level);
    return {
      play: { run: () => menu.playAgain(sim) },
      actions: [
        canSkip && { label: t('play_level', { level }), part: 'next-button', run: () => menu.playLevel(level) },
      ],
      extra: sim.status === 'won' && hasStory(sim) ? [vignette(RABBIT, PRINCESS), note(t('ending'))] : nothing,
      details: () => [rivalRoute(this, sim), breakdown(t, sim)],
    };
  }

  help(): Content {
    return [guide(this.game.t, this.#guideTurn), keysHelp(this.game)];
  }

  /** The guards in the guide take a turn on every beat, for as long as it can be seen. */
  hostUpdated(): void {
    const { screen, page } = this.game;
    if ((screen !== 'guide' && screen !== 'help') || !page.visible) return;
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

  /** The most needed come first. */
  #controls(): Control[] {
    const { t, surroundings } = this.game;
    return surroundings.touch ? [['', t('touch_move')]] : KEYS.map(([keys, does]) => [keys, t(does)]);
  }
}
