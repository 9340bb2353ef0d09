import type { Job } from '../../core/job.js';
import type { Fields } from '../../core/json.js';
import { decimal, keyword } from '../../core/options.js';
import type { Summary } from '../../core/types.js';
import { rate, type Rating } from '../../scoring/index.js';
import { GameController } from '../../shell/GameController.js';
import type { PadButton } from '../../shell/input/Gamepads.js';
import { isActivation, type KeyPress } from '../../shell/input/keys.js';
import type { Phrase } from '../../shell/locales/text.js';
import type { GameStatus, StatusReason } from '../../shell/page/events.js';
import type { Host } from '../../shell/page/host.js';
import { hasEnded } from '../../shell/session/transitions.js';
import type { Plan } from '../../shell/start/plan.js';
import type { GameResult } from '../../shell/storage/results.js';
import { Controls } from './Controls.js';
import { Director, EASY_SPEED } from './Director.js';
import { elementRules } from './elementRules.js';
import { concededIn } from './engine/merit.js';
import { scoringSide, shootOutScore, winnerOf } from './engine/readings.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { Both, MatchAction, MatchDefinition, MatchSettings, MatchState } from './engine/types.js';
import { ghostText, roundTime } from './ghost.js';
import { careerFigures } from './figures.js';
import { Feedback } from './Feedback.js';
import { en } from './locales/en.js';
import { formatScore, scoreText, teamName } from './view/commentary.js';

/** The match's state, if there is a match, with the controller's own. */
export interface FootballState extends Partial<MatchState> {
  score: Both<number>;
  paused: boolean;
  status: GameStatus;
}

/** A draw, a win, and a win by three earn the stars. A rating cannot be negative, so level is this much. */
const LEVEL = 100;
const TARGETS = { score: [LEVEL, LEVEL + 1, LEVEL + 3], grades: { S: LEVEL + 5 } };

/** The key that does what a gamepad's button does for somebody who is only watching. */
const SPECTATOR_PAD: Partial<Record<PadButton, string>> = { left: '-', right: '+', y: 'e', x: 's', a: ' ' };

const hasOpponent = (control: unknown) => control === 'home' || control === 'away';

/** Who won, for `game-over`. A goal's `game-score` comes before the match has a winner. */
const verdictOf = (sim: Sim) => ({ winner: winnerOf(sim), shootOut: shootOutScore(sim) });

/** A stored result's score, with the player's goals first. */
function resultText(result: GameResult): string {
  const kicks = Object.values((result.stats.shootOut ?? {}) as Partial<Both<number>>).sort((a, b) => a - b);
  const [own, other] = result.outcome === 'won' ? kicks.reverse() : kicks;
  return formatScore(
    { home: result.score, away: concededIn(result) },
    kicks.length ? { home: own, away: other } : null,
  );
}

/** Plays football in any Lit host. `inputs` are those of `<football-sim>`, by their property names. */
export class FootballController extends GameController<FootballTypes> {
  /** @internal */
  readonly director = new Director(this.shell);
  /** @internal */
  readonly controls = new Controls(this.shell);

  readonly #feedback = new Feedback(this.shell, this.director);
  readonly #subscriptions = new AbortController();
  #startPaused = false;

  constructor(host: Host, inputs: object = {}) {
    super(host, {
      rules: elementRules,
      english: en,
      realTime: true,
      inputs: { speed: decimal(0.25, 64), playback: keyword(['highlights', 'full']) },
      onInputChanged: (name) => this.inputChanged(name),
      completeOptions: (requested) => this.plan(requested).options,
      preview: (options) => this.preview(options),
      recallChoices: (options) => this.recallChoices(options),
      onKey: (press) => this.onKey(press),
      onPadPress: (button) => this.#onPadPress(button),
      onPrimary: () => this.#playAgain(),
      isSpectated: () => this.spectated,
      playSpeed: () => this.director.speed,
      timeScale: (sim, ms) => this.pace(sim, ms),
      speedUp: () => this.haste,
      beforeTime: (sim, realMs) => {
        this.beforeTime(sim, realMs);
        return realMs ? this.controls.takeChanges() : [];
      },
      onStep: (sim, action) => this.onStep(sim, action),
      onPlayed: (sim, action) => this.#filmStep(sim, action),
      onJump: (sim) => this.onJump(sim),
      liveScore: (sim) => this.liveScore(sim),
      figures: careerFigures,
      describe: (sim) => this.#describe(sim),
      ghostText,
      roundTime,
      extraDetail: (sim) => ({ ...this.extraDetail(), ...verdictOf(sim) }),
      resultText,
      rate: (summary, sim) => this.rate(summary, sim),
      isRanked: (summary) => this.isRanked(summary),
      endMessage: (summary, sim) => this.#endMessage(summary, sim),
    });
    this.configure(inputs);
  }

  /** Abandons the match and returns to `waiting`. */
  stop(): void {
    this.quit();
  }

  togglePause(): void {
    if (this.getState().paused) this.resume();
    else this.pause();
  }

  /** Goes back to 0–0 and the kick-off, watched or played as before. A paused match stays paused. */
  resetGame(): Promise<boolean> {
    if (!this.shell.run) return Promise.resolve(false);
    this.#startPaused = this.status === 'paused';
    return this.restart('api').finally(() => (this.#startPaused = false));
  }

  getState(): FootballState {
    const { status, playback } = this.shell;
    const paused = playback ? !playback.playing : status === 'paused';
    return { score: { home: 0, away: 0 }, ...this.state, paused, status };
  }

  /** Calls back after each goal and each change of status. Returns a function that ends this. */
  onStateChange(callback: (state: FootballState) => void): () => void {
    const { host } = this.shell;
    const types = ['game-status', 'game-score'];
    const listener = (event: Event) => {
      if (event.composedPath()[0] === host) callback(this.getState());
    };
    for (const type of types) host.addEventListener(type, listener, { signal: this.#subscriptions.signal });
    return () => types.forEach((type) => host.removeEventListener(type, listener));
  }

  /** Stops for good: drops the callbacks, abandons the match and leaves the host. */
  destroy(): void {
    this.#subscriptions.abort();
    this.quit();
    this.shell.close();
    this.shell.host.removeController(this);
  }

  /** Starts again with what the player chose for this match. @internal */
  restart(reason: StatusReason): Promise<boolean> {
    const { run, next, launcher } = this.shell;
    const open = (['control', 'difficulty'] as const).filter((name) => !next.isFixed(name));
    return launcher.start(Object.fromEntries(open.map((name) => [name, run!.sim.definition[name]])), reason);
  }

  /** A match that came from a save is also played again as it was. */
  #playAgain(): boolean {
    if (!hasEnded(this.status) || this.shell.screen) return false;
    void this.restart('player');
    return true;
  }

  #onPadPress(button: PadButton): void {
    const { director } = this;
    if (director.watched) director.spectatorKey(SPECTATOR_PAD[button]);
    else if (button === 'a') director.skipReplay();
    this.controls.send();
  }

  #filmStep(sim: Sim, action: MatchAction): void {
    const { replay, skipping } = this.director;
    replay.follow(sim, action, this.#feedback.justScored && !skipping);
  }

  #describe(sim: Sim): Phrase[] {
    const [home, away] = sim.sides.map(({ id }) => teamName(this.shell.t, sim, id));
    return [['about_match', { home, away, score: scoreText(sim), minute: Math.floor(sim.clock / 60) }]];
  }

  #endMessage({ reason, outcome }: Summary, sim: Sim): string | undefined {
    const { t } = this.shell;
    if (reason !== 'full-time') return undefined;
    const winner = winnerOf(sim);
    if (!winner) return t('end_draw');
    const result = t(`end_${outcome}`, { team: teamName(t, sim, winner) });
    return sim.shootOut ? t('end_on_penalties', { result }) : result;
  }

  // Release 1 published these hooks as protected members, so they stay, and a subclass's overrides are still called.

  /** @deprecated Published by accident. */
  protected get spectated(): boolean {
    return this.director.watched;
  }

  /** @deprecated Published by accident. */
  protected get haste(): number {
    return Math.max(1, this.director.rate);
  }

  /** @deprecated Published by accident. */
  protected inputChanged(name: string): void {
    this.director.onInputChanged(name);
  }

  /** @deprecated Published by accident; set the inputs instead. */
  protected plan(overrides?: Fields): Plan<FootballTypes> {
    const { next } = this.shell;
    // A difficulty that the player chose is for an opponent, and is no part of a watched or two-player match.
    return next.plan(overrides, ({ difficulty, ...others }) => {
      const counts = next.isFixed('difficulty') || hasOpponent(others.control);
      return elementRules.options(counts ? { ...others, difficulty } : others);
    });
  }

  /** @deprecated Published by accident. */
  protected recallChoices({ control, difficulty }: Fields): void {
    if (hasOpponent(control)) this.shell.next.recall('difficulty', difficulty);
  }

  /** @deprecated Published by accident. */
  protected preview(options: MatchSettings): Job<MatchDefinition> {
    return elementRules.generate(options);
  }

  /** @deprecated Published by accident; use the `speed` and `playback` inputs. */
  protected pace(sim: Sim, ms: number): number {
    return this.director.timeScale(sim, ms);
  }

  /** @deprecated Published by accident. */
  protected beforeTime(sim: Sim, realMs: number): void {
    const { speed, replay, watched } = this.director;
    if (!realMs) return;
    if (speed < 1 && !watched) this.shell.run!.markAssisted();
    replay.play(sim, realMs, speed > EASY_SPEED);
  }

  /** @deprecated Published by accident; use `act` for controls of your own. */
  protected onKey(press: KeyPress): boolean {
    const { key, repeat } = press;
    if (this.director.watched) return this.director.spectatorKey(key, repeat);
    const skips = !repeat && (isActivation(key) || key === 'Escape');
    if ((skips && this.director.skipReplay()) || this.controls.press(press)) return true;
    // Q lies beside W and A, so a slip only pauses; a second one quits.
    if (key === 'q') this.shell.commands.pause();
    return key === 'q';
  }

  /** @deprecated Published by accident; listen to `game-status`. */
  protected onJump(sim: Sim): void {
    this.#feedback.reset(sim);
    this.director.reset(sim);
    this.controls.reset(sim);
    if (this.#startPaused) this.pause();
    this.#startPaused = false;
  }

  /** @deprecated Published by accident; listen to `game-moment`. */
  protected onStep(sim: Sim, _action: MatchAction): void {
    this.#feedback.follow(sim);
  }

  /** @deprecated Published by accident. */
  protected liveScore(sim: Sim): number {
    return scoringSide(sim).goals;
  }

  /** @deprecated Published by accident. */
  protected extraDetail(): object {
    return { goals: this.#feedback.goals };
  }

  /** @deprecated Published by accident. */
  protected isRanked({ outcome }: Summary): boolean {
    return outcome !== 'abandoned' && outcome !== 'finished';
  }

  /** @deprecated Published by accident. */
  protected rate(summary: Summary, sim: Sim): Rating | null {
    // A shoot-out counts as a goal.
    const shootOut = summary.outcome === 'won' ? 1 : -1;
    const margin = sim.shootOut ? shootOut : summary.score - concededIn(summary);
    return this.isRanked(summary) ? rate(LEVEL + margin, TARGETS) : null;
  }
}
