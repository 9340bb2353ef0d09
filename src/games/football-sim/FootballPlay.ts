import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { button, difficultyChooser, GameCanvas, isActivation, keyList, keysHelp, note } from '../../shell/index.js';
import type {
  Content,
  Control,
  Ending,
  KeyPress,
  PadButton,
  Play,
  ScreenShare,
  Shell,
  StatusReason,
} from '../../shell/index.js';
import type { Broadcast } from './broadcast/index.js';
import { fetched } from './elementRules.js';
import { managedSides } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { MatchSettings } from './engine/types.js';
import { Fixture } from './Fixture.js';
import { bring } from './late.js';
import { isWatched, longestFrameMs, speedInput } from './pacing.js';
import type { Person } from './person/index.js';
import { reportEvents } from './reportEvents.js';
import { isOneSide, waysToStart } from './starting.js';
import { matchText } from './view/names.js';
import { controlLists } from './view/keys.js';
import type { FootballModel } from './view/model.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import { bar, caption, loadScreens, scoreboard } from './view/scoreboard.js';

/** How many rows of statistics a result's details have. */
const RESULT_FIGURES = 4;

/** The key that does what a gamepad's button does for somebody who is only watching. */
const SPECTATOR_PAD: Partial<Record<PadButton, string>> = { left: '-', right: '+', y: 'e', x: 's', a: ' ' };

const SPECTATOR_KEYS = ['+', '=', '-', 'ArrowRight', 'ArrowLeft', 'e', 's', ' '];

const loadBroadcast = () => import('./broadcast/index.js');

/** A played match fetches its broadcast after this much play, which is before its kick-off can be taken. */
const BROADCAST_AFTER_MS = 500;
/** After this much play the late screens are fetched, so that neither half-time nor the end waits for the network. */
const PREFETCH_AFTER_MS = 20_000;

/** Football in one element: its input, and what it draws. */
export class FootballPlay implements Play<FootballTypes>, FootballModel {
  person?: Person;
  #broadcast?: Broadcast;
  readonly #fixture: Fixture;
  readonly #canvas: GameCanvas<ColorName>;

  constructor(readonly game: Shell<FootballTypes>) {
    const { session, screens, clock } = game;
    this.#fixture = new Fixture(game);
    session.on('open', () => {
      const storyOf = (sim: Sim) => this.#fixture.story(sim);
      this.person ??= fetched.Person && new fetched.Person(game, storyOf, () => !!this.broadcast?.director.skipping);
    });
    this.#canvas = new GameCanvas(game, PALETTE, new Painter(this).draw);
    reportEvents(game);
    session.on('jump', () => (clock.spectated = isWatched(game.run?.sim)));
    clock.on('tick', (realMs) => {
      const isSlowed = realMs && speedInput(game) < 1 && !isWatched(game.sim) && !session.replay;
      if (isSlowed && !session.played!.standing.assisted) session.markAssisted();
    });
    session.on('played', (sim) => {
      if (sim.ms < PREFETCH_AFTER_MS) return;
      game.code.get(loadScreens);
      this.person?.touchline.prefetch(sim);
    });
    screens.add('lineups', () => game.sim && bring(game, loadScreens)?.lineupsScreen(game, game.sim));
    screens.add('statistics', () => game.sim && bring(game, loadScreens)?.statisticsScreen(game, game.sim));
  }

  /** It is fetched when a match first has a use for it. */
  get broadcast(): Broadcast | undefined {
    const { game } = this;
    const { sim } = game;
    const isDue = game.status !== 'waiting' && sim && (isWatched(sim) || sim.ms >= BROADCAST_AFTER_MS);
    const module = !this.#broadcast && isDue && bring(game, loadBroadcast);
    if (module) this.#broadcast = new module.Broadcast(game);
    return this.#broadcast;
  }

  /** Starts again with what the player chose for this match, also if it came from a save. */
  restart(reason: StatusReason): Promise<boolean> {
    const { run, next, launcher } = this.game;
    const { definition } = run!.sim;
    const isSet = next.isFixed('control') || isOneSide(next.fixed('manage'));
    const open = (['control', 'manage', 'difficulty'] as const).filter(
      (name) => !next.isFixed(name) && (name === 'difficulty' || !isSet),
    );
    if (!run!.ended) this.#fixture.keep(run!.sim);
    return launcher.start({ reason, overrides: Object.fromEntries(open.map((name) => [name, definition[name]])) });
  }

  /** A difficulty that the player chose is for an opponent, and is no part of a match that they do not play. */
  completeOptions({ difficulty, ...others }: Fields): MatchSettings {
    // A task is for playing, unless somebody has said otherwise.
    if (others.scenario && !isOneSide(others.manage)) others.control ??= 'home';
    const counts = this.game.next.isFixed('difficulty') || isOneSide(others.control);
    return this.#fixture.complete(counts ? { ...others, difficulty } : others);
  }

  recall({ control, difficulty }: Fields): void {
    if (isOneSide(control)) this.game.next.recall('difficulty', difficulty);
  }

  pace(sim: Sim, ms: number): number {
    const { game } = this;
    if (this.person?.touchline.isOpen) return 0;
    const speed = game.session.replay ? 1 : speedInput(game);
    return this.broadcast?.director.pace(sim, ms) ?? Math.min(ms * speed, longestFrameMs(sim));
  }

  onKey(press: KeyPress): boolean {
    const { key, repeat } = press;
    const touchline = this.person?.touchline;
    if (touchline?.isOpen) {
      const closes = isActivation(key) || key === 'Escape' || key === 'm';
      if (closes && !repeat) touchline.close();
      return closes;
    }
    if (key === 'm' && !repeat && touchline?.open()) return true;
    if (isWatched(this.game.sim)) return this.#spectatorKey(key, repeat);
    const skips = !repeat && (isActivation(key) || key === 'Escape');
    if ((skips && this.broadcast?.director.skipReplay()) || this.person?.hands.press(press)) return true;
    // Q lies beside W and A, so a slip only pauses; a second one quits.
    if (key === 'q') this.game.commands.pause();
    return key === 'q';
  }

  onPad(button: PadButton): void {
    const touchline = this.person?.touchline;
    if (touchline?.isOpen) return button === 'a' ? touchline.close() : undefined;
    if (isWatched(this.game.sim)) this.#spectatorKey(SPECTATOR_PAD[button]);
    else if (button === 'a') this.broadcast?.director.skipReplay();
    this.person?.hands.send();
  }

  /** A key that comes before the broadcast waits for it. */
  #spectatorKey(key = '', repeat = false): boolean {
    const { broadcast, game } = this;
    if (broadcast) return broadcast.director.spectatorKey(key, repeat);
    void game.code.pending?.then(() => game.status === 'started' && this.broadcast?.director.spectatorKey(key, repeat));
    return SPECTATOR_KEYS.includes(key);
  }

  /** Who plays the match on show or, while none is, the match that the host has set; `undefined` leaves it open. */
  get #control(): unknown {
    const { status, next, sim } = this.game;
    if (status !== 'waiting') return sim!.definition.control;
    return next.chosen('control') ?? (isOneSide(next.fixed('manage')) ? 'none' : undefined);
  }

  #controlLists(): Control[][] {
    const { sim } = this.game;
    return controlLists(this.game, this.#control, !!sim && managedSides(sim).length > 0);
  }

  stage(): Content {
    const { game } = this;
    const { t, sim } = game;
    const live = game.status !== 'waiting' && sim;
    const label = sim ? matchText(t, sim) : t('title');
    const keys = () => html`<div class="key-lists">${this.#controlLists().map((list) => keyList(list))}</div>`;
    return html`<div class="play">
      <div class="field">${this.#canvas.render(label, this.person?.pad)}${live ? caption(this, live) : nothing}</div>
      ${live ? [bar(this, live, keys), this.person?.pad.render(live)] : nothing}
    </div>`;
  }

  hud(): Content {
    return scoreboard(this.game, this.game.sim!);
  }

  controls(): Control[] {
    return this.#controlLists().flat();
  }

  help(): Content {
    const notes = this.#control !== 'none' && bring(this.game, loadScreens) ? ['help_play', 'help_pad'] : [];
    return [keysHelp(this.game), notes.map((key) => note(this.game.t(key)))];
  }

  start(): ScreenShare & { choices: Content } {
    const { game } = this;
    const { sim, next } = game;
    const control = this.#control;
    const manage = next.fixed('manage');
    return {
      ...waysToStart(game, control),
      choices: [
        // Its place is held until the match has been drawn.
        sim ? this.#fixture.render(sim, isOneSide(manage) ? manage : control) : html`<div class="fixture"></div>`,
        control === 'none' || control === 'both' ? nothing : difficultyChooser(game),
      ],
    };
  }

  pause(): Content {
    const { t, run } = this.game;
    const manage = button(t('manage'), () => this.person?.touchline.open(), { part: 'manage-button' });
    const reset = button(t('reset'), () => this.restart('player'), { part: 'reset-button' });
    return [
      managedSides(run!.sim).length ? manage : nothing,
      this.#screenButton('statistics'),
      this.#screenButton('lineups'),
      reset,
    ];
  }

  result(sim: Sim, ending: Ending): ScreenShare & { details(): Content } {
    const { game } = this;
    const screens = bring(game, loadScreens);
    const more = html`<div class="row">${this.#screenButton('statistics')}${this.#screenButton('lineups')}</div>`;
    return {
      play: { run: () => this.restart('player') },
      extra: screens?.scorers(game, sim, ending),
      details: () => [screens?.figures(game.t, sim, RESULT_FIGURES), more],
    };
  }

  #screenButton(screen: 'statistics' | 'lineups'): Content {
    const { t, screens } = this.game;
    return button(t(screen), () => screens.open(screen), { part: `${screen}-button` });
  }
}
