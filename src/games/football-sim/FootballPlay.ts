import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import { button, difficultyChooser, GameCanvas, isActivation, keyList, note } from '../../shell/index.js';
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
import { managedSides } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { MatchSettings } from './engine/types.js';
import { Fixture } from './Fixture.js';
import { bring } from './late.js';
import { isWatched, longestFrameMs, speedInput } from './pacing.js';
import { Controls } from './person/Controls.js';
import { StickDrag } from './person/StickDrag.js';
import { Touchline } from './person/Touchline.js';
import { reportEvents } from './reportEvents.js';
import { againLabel, choicesOf, isOneSide, waysToStart } from './starting.js';
import { matchText } from './view/names.js';
import { controlLists } from './view/keys.js';
import type { FootballModel } from './view/model.js';
import { Painter } from './view/Painter.js';
import { PALETTE, type ColorName } from './view/palette.js';
import { bar, caption, loadScreens, scoreboard } from './view/scoreboard.js';
import { screenButton } from './view/widgets.js';

/** Those that the broadcast's director takes. */
const SPECTATOR_KEYS = ['+', '=', '-', 'ArrowRight', 'ArrowLeft', 'e', 's', ' '];

const loadPad = () => import('./person/touchPad.js');
const loadBroadcast = () => import('./broadcast/index.js');

/** The broadcast is fetched after this much play, which is well before the kick-off is taken. */
const BROADCAST_AFTER_MS = 200;
/** After this much play the late screens are fetched, so that neither half-time nor the end waits for the network. */
const PREFETCH_AFTER_MS = 20_000;

/** Football in one element: its input, and what it draws. */
export class FootballPlay implements Play<FootballTypes>, FootballModel {
  readonly touchline: Touchline;
  readonly #hands: Controls;
  readonly #drag: StickDrag;
  #broadcast?: Broadcast;
  readonly #fixture: Fixture;
  readonly #canvas: GameCanvas<ColorName>;

  constructor(readonly game: Shell<FootballTypes>) {
    const { session, screens, clock } = game;
    this.#fixture = new Fixture(game);
    this.#hands = new Controls(game);
    this.#drag = new StickDrag(game, this.#hands);
    const isAttended = () => (game.sim?.definition.manage ? !this.broadcast?.director.skipping : this.#hands.used);
    this.touchline = new Touchline(game, (sim) => this.#fixture.story(sim), isAttended);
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
      this.touchline.prefetch(sim);
    });
    screens.add('lineups', () => game.sim && bring(game, loadScreens)?.lineupsScreen(game, game.sim));
    screens.add('statistics', () => game.sim && bring(game, loadScreens)?.statisticsScreen(game, game.sim));
  }

  /** It is fetched when a match first has a use for it. */
  get broadcast(): Broadcast | undefined {
    const { game } = this;
    const { sim } = game;
    return game.status !== 'waiting' && sim && sim.ms >= BROADCAST_AFTER_MS ? this.joinBroadcast() : this.#broadcast;
  }

  /** Fetches the broadcast, if it is not at hand. */
  joinBroadcast(): Broadcast | undefined {
    const module = !this.#broadcast && bring(this.game, loadBroadcast);
    if (module) this.#broadcast = new module.Broadcast(this.game);
    return this.#broadcast;
  }

  /** Starts again with what the player chose for this match, also if it came from a save. */
  restart(reason: StatusReason): Promise<boolean> {
    const { run, launcher } = this.game;
    if (!run!.ended) this.#fixture.keep(run!.sim);
    return launcher.start({ reason, overrides: choicesOf(this.game, run!.sim) });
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
    if (this.touchline.isOpen) return 0;
    const speed = game.session.replay ? 1 : speedInput(game);
    return this.broadcast?.director.pace(sim, ms) ?? Math.min(ms * speed, longestFrameMs(sim));
  }

  onKey(press: KeyPress): boolean {
    const { key, repeat } = press;
    const { touchline } = this;
    if (touchline.isOpen) {
      const closes = isActivation(key) || key === 'Escape' || key === 'm';
      if (closes && !repeat) touchline.close();
      return closes;
    }
    if (key === 'm' && !repeat && touchline.open()) return true;
    if (isWatched(this.game.sim)) return this.#spectatorKey(key, repeat);
    const skips = !repeat && (isActivation(key) || key === 'Escape');
    if ((skips && this.broadcast?.director.skipReplay()) || this.#hands.press(press)) return true;
    // Q lies beside W and A, so a slip only pauses; a second one quits.
    if (key === 'q') this.game.commands.pause();
    return key === 'q';
  }

  onPad(button: PadButton): void {
    const { touchline } = this;
    if (touchline.isOpen) return button === 'a' ? touchline.close() : undefined;
    if (isWatched(this.game.sim)) this.broadcast?.director.spectatorPad(button);
    else if (button === 'a') this.broadcast?.director.skipReplay();
    this.#hands.send();
  }

  /** A key that comes before the broadcast waits for it. */
  #spectatorKey(key: string, repeat: boolean): boolean {
    const { game } = this;
    const broadcast = this.joinBroadcast();
    if (broadcast) return broadcast.director.spectatorKey(key, repeat);
    void game.code.pending?.then(
      () => game.status === 'started' && this.joinBroadcast()?.director.spectatorKey(key, repeat),
    );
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
    const pad = this.#drag.needsButtons && this.#control !== 'none' ? bring(game, loadPad) : undefined;
    const label = sim ? matchText(t, sim) : t('title');
    const keys = () => html`<div class="key-lists">${this.#controlLists().map((list) => keyList(list))}</div>`;
    return html`<div class="play">
      <div class="field">${this.#canvas.render(label, this.#drag)}${live ? caption(this, live) : nothing}</div>
      ${live ? [bar(this, live, keys), pad?.touchPad(game, this.#hands, this.#drag, live)] : nothing}
    </div>`;
  }

  hud(): Content {
    return scoreboard(this.game, this.game.sim!);
  }

  controls(): Control[] {
    return this.#controlLists().flat();
  }

  help(keys: Content): Content {
    const notes = this.#control !== 'none' && bring(this.game, loadScreens) ? ['help_play', 'help_pad'] : [];
    return [keys, notes.map((key) => note(this.game.t(key)))];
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
    const manage = button(t('manage'), () => this.touchline.open(), { part: 'manage-button' });
    const reset = button(t('reset'), () => this.restart('player'), { part: 'reset-button' });
    return [
      managedSides(run!.sim).length ? manage : nothing,
      screenButton(this.game, 'statistics'),
      screenButton(this.game, 'lineups'),
      reset,
    ];
  }

  result(sim: Sim, ending: Ending): ScreenShare & { details(): Content } {
    const { game } = this;
    const screens = bring(game, loadScreens);
    return {
      play: { label: againLabel(game, sim), run: () => this.restart('player') },
      extra: screens?.scorers(game, sim, ending),
      details: () => screens?.details(game, sim),
    };
  }
}
