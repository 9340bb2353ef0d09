import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { button, difficultyChooser, GameCanvas, isActivation, keyList, keysHelp, note } from '../../shell/index.js';
import type {
  Content,
  Control,
  KeyPress,
  PadButton,
  Play,
  ScreenShare,
  Shell,
  StatusReason,
} from '../../shell/index.js';
import { Controls, KEY_SETS, type KeySet } from './Controls.js';
import { Director } from './Director.js';
import { elementRules } from './elementRules.js';
import { BUTTONS } from './engine/buttons.js';
import type { FootballTypes, Side, Sim } from './engine/simTypes.js';
import type { Control as Controlled, MatchSettings } from './engine/types.js';
import { Feedback } from './Feedback.js';
import { matchText } from './view/commentary.js';
import type { FootballModel } from './view/model.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import { badge, bar, caption, scoreboard } from './view/scoreboard.js';
import { figures, scorers } from './view/statistics.js';
import { TouchPad } from './view/TouchPad.js';

/** How many of the buttons the start screen lists, and how many rows of statistics a result's details have. */
const MAIN_BUTTONS = 4;
const RESULT_FIGURES = 4;

/** The key that does what a gamepad's button does for somebody who is only watching. */
const SPECTATOR_PAD: Partial<Record<PadButton, string>> = { left: '-', right: '+', y: 'e', x: 's', a: ' ' };

const hasOpponent = (control: unknown) => control === 'home' || control === 'away';

const loadScreens = () => import('./view/screens.js');

/** Football in one element: its input, and what it draws. */
export class FootballPlay implements Play<FootballTypes>, FootballModel {
  readonly director: Director;
  readonly hands: Controls;
  readonly #canvas: GameCanvas<ColorName>;
  readonly #pad: TouchPad;

  constructor(readonly game: Shell<FootballTypes>) {
    const { session, screens, code } = game;
    this.director = new Director(game);
    this.hands = new Controls(game);
    this.#canvas = new GameCanvas(game, PALETTE, new Painter(this).draw);
    this.#pad = new TouchPad(this);
    const feedback = new Feedback(game, this.director);
    session.on('played', (sim, action) =>
      this.director.replay.follow(sim, action, feedback.justScored && !this.director.skipping),
    );
    screens.add('lineups', () => game.sim && code.get(loadScreens)?.lineupsScreen(game, game.sim));
    screens.add('statistics', () => game.sim && code.get(loadScreens)?.statisticsScreen(game, game.sim));
  }

  /** Starts again with what the player chose for this match, also if it came from a save. */
  restart(reason: StatusReason): Promise<boolean> {
    const { run, next, launcher } = this.game;
    const open = (['control', 'difficulty'] as const).filter((name) => !next.isFixed(name));
    return launcher.start({
      reason,
      overrides: Object.fromEntries(open.map((name) => [name, run!.sim.definition[name]])),
    });
  }

  /** A difficulty that the player chose is for an opponent, and is no part of a watched or two-player match. */
  completeOptions({ difficulty, ...others }: Fields): MatchSettings {
    const counts = this.game.next.isFixed('difficulty') || hasOpponent(others.control);
    return elementRules.options(counts ? { ...others, difficulty } : others);
  }

  recall({ control, difficulty }: Fields): void {
    if (hasOpponent(control)) this.game.next.recall('difficulty', difficulty);
  }

  pace(sim: Sim, ms: number): number {
    return this.director.pace(sim, ms);
  }

  onKey(press: KeyPress): boolean {
    const { key, repeat } = press;
    if (this.director.watched) return this.director.spectatorKey(key, repeat);
    const skips = !repeat && (isActivation(key) || key === 'Escape');
    if ((skips && this.director.skipReplay()) || this.hands.press(press)) return true;
    // Q lies beside W and A, so a slip only pauses; a second one quits.
    if (key === 'q') this.game.commands.pause();
    return key === 'q';
  }

  onPad(button: PadButton): void {
    const { director } = this;
    if (director.watched) director.spectatorKey(SPECTATOR_PAD[button]);
    else if (button === 'a') director.skipReplay();
    this.hands.send();
  }

  /** Who plays the match on show or, while none is, the match that the host has set; `undefined` leaves it open. */
  get #control(): unknown {
    const { game } = this;
    return game.status === 'waiting' ? game.next.chosen('control') : game.sim!.definition.control;
  }

  stage(): Content {
    const { game } = this;
    const { t, sim } = game;
    const live = game.status !== 'waiting' && sim;
    const label = sim ? matchText(t, sim) : t('title');
    return html`<div class="play">
      <div class="field">${this.#canvas.render(label, this.#pad)}${live ? caption(this, live) : nothing}</div>
      ${live ? [bar(this, live, () => keyList(this.controls())), this.#pad.render(live)] : nothing}
    </div>`;
  }

  hud(): Content {
    return scoreboard(this.game.t, this.game.sim!);
  }

  /** One person's keys, out of those sets that are theirs. */
  #keys(sets: readonly KeySet[], count?: number): Control[] {
    const { t } = this.game;
    const labels = (name: keyof KeySet) => new Set(sets.map((keys) => keys[name].replace(/Key|Left|Right/, '')));
    return [
      [sets.map(({ up }) => (up === 'ArrowUp' ? '←↑↓→' : 'WASD')).join(' '), t('run')],
      ...BUTTONS.slice(0, count).map((name): Control => [[...labels(name)].join(' '), t(name)]),
    ];
  }

  controls(): Control[] {
    const { t, surroundings, screen } = this.game;
    // Pass and Shoot also switch and tackle, so only the help lists those keys.
    const count = screen ? undefined : MAIN_BUTTONS;
    const control = this.#control;
    if (surroundings.touch) return control === 'none' ? [] : [['', t('help_touch')]];
    if (control === 'none') {
      return [
        ['← →', t('speed')],
        ['e', t('skip_to_end')],
        ['s', t('statistics')],
      ];
    }
    if (control !== 'both') return this.#keys(KEY_SETS, count);
    return (['home', 'away'] as const).flatMap((id, set): Control[] => [
      ['', `${t(id)}:`],
      ...this.#keys([KEY_SETS[set]], count),
    ]);
  }

  help(): Content {
    const notes = this.#control === 'none' ? [] : ['help_play', 'help_pad'];
    return [keysHelp(this.game), notes.map((key) => note(this.game.t(key)))];
  }

  start(): ScreenShare & { choices: Content } {
    const { t, sim, launcher, surroundings } = this.game;
    const control = this.#control;
    const team = (side: Side) =>
      html`<div>
        ${badge(t, sim!, side)}${side.id === control ? html`<div class="note">${t('you')}</div>` : nothing}
      </div>`;
    const fixture =
      sim &&
      html`<div class="fixture">${team(sim.sides[0])}${this.#screenButton('lineups')}${team(sim.sides[1])}</div>`;
    const offer = (label: string, side: Controlled, part: string) => ({
      label: t(label),
      part,
      run: () => launcher.start({ overrides: { control: side } }),
    });
    return {
      choices: [fixture, control === 'none' || control === 'both' ? nothing : difficultyChooser(this.game)],
      play: control && control !== 'none' ? undefined : { label: t('watch') },
      actions: control
        ? []
        : [
            offer('play', 'home', 'play-button'),
            !surroundings.touch && offer('two_players', 'both', 'two-players-button'),
          ],
    };
  }

  pause(): Content {
    const reset = button(this.game.t('reset'), () => this.restart('player'), { part: 'reset-button' });
    return [this.#screenButton('statistics'), this.#screenButton('lineups'), reset];
  }

  result(sim: Sim): ScreenShare & { details(): Content } {
    const { t } = this.game;
    const screens = html`<div class="row">${this.#screenButton('statistics')}${this.#screenButton('lineups')}</div>`;
    return {
      play: { run: () => this.restart('player') },
      extra: scorers(t, sim),
      details: () => [figures(t, sim, RESULT_FIGURES), screens],
    };
  }

  #screenButton(screen: 'statistics' | 'lineups'): Content {
    const { t, screens } = this.game;
    return button(t(screen), () => screens.open(screen), { part: `${screen}-button` });
  }
}
