import type { Job } from '../../core/job.js';
import type { Fields } from '../../core/json.js';
import { decimal, keyword } from '../../core/options.js';
import type { Summary } from '../../core/types.js';
import { rate, type Rating } from '../../scoring/index.js';
import type { GameStatus, StatusReason } from '../../shell/page/events.js';
import { GameController } from '../../shell/GameController.js';
import type { PadButton } from '../../shell/input/Gamepads.js';
import type { KeyPress } from '../../shell/input/keys.js';
import type { Plan } from '../../shell/LobbyController.js';
import type { Host } from '../../shell/page/Presence.js';
import { Scope } from '../../shell/Scope.js';
import { Controls } from './Controls.js';
import { Director, EASY_SPEED } from './Director.js';
import { footballRules } from './engine/rules.js';
import type { FootballTypes, Sim } from './engine/simTypes.js';
import type { Both, MatchAction, MatchDefinition, MatchSettings, MatchState, TeamId } from './engine/types.js';
import { en } from './locales/en.js';
import { vi } from './locales/vi.js';
import { comment, scoreText, teamName } from './view/commentary.js';
import { EVENT_SOUNDS, KICK_SOUND } from './view/sounds.js';

/** The match's state, if there is a match, with the controller's own. */
export interface FootballState extends Partial<MatchState> {
  score: Both<number>;
  paused: boolean;
  status: GameStatus;
}

const SETUP = {
  rules: footballRules,
  locales: { en, vi },
  realTime: true,
  inputs: { speed: decimal(0.25, 64), playback: keyword(['highlights', 'full']) },
};

/** The events of a match that are also moments. */
const MOMENTS = /shot|goal|card|time/;

/** A draw, a win, and a win by three earn the stars. A rating cannot be negative, so level is this much. */
const LEVEL = 100;
const TARGETS = { score: [LEVEL, LEVEL + 1, LEVEL + 3], grades: { S: LEVEL + 5 } };

/** Faster than this, kicks and whistles would be a rattle. */
const AUDIBLE_RATE = 5;

/** The key that does what a gamepad's button does for a viewer. */
const VIEWER_PAD: Partial<Record<PadButton, string>> = { left: '-', right: '+', y: 'e', x: 's', a: ' ' };

const hasOpponent = (control: unknown) => control === 'home' || control === 'away';

const scoringSide = (sim: Sim): TeamId => (sim.definition.control === 'away' ? 'away' : 'home');

/** Plays football in any Lit host. `inputs` are those of `<football-sim>`, by their property names. */
export class FootballController extends GameController<FootballTypes> {
  /** @internal */
  readonly director = new Director(this);
  /** @internal */
  readonly controls = new Controls(this, (button) => {
    if (this.watched) this.director.viewerKey(VIEWER_PAD[button]);
    else if (button === 'a') this.director.skipReplay();
    this.controls.send();
  });

  readonly #subscriptions = new Scope();
  #startPaused = false;
  #destroyed = false;
  /** How far the page has been told: a count of events, the goals among them, and the time of the last kick. */
  #told = 0;
  #goals = { home: 0, away: 0 };
  #kickAt = 0;

  constructor(host: Host, inputs: object = {}) {
    super(host, SETUP);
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
    if (!this.run) return Promise.resolve(false);
    this.#startPaused = this.status === 'paused';
    return this.restart('api').finally(() => (this.#startPaused = false));
  }

  getState(): FootballState {
    const { status, viewer } = this;
    const paused = viewer ? !viewer.playing : status === 'paused';
    return { score: { home: 0, away: 0 }, ...this.state, paused, status };
  }

  /** Calls back after each goal and each change of status. Returns a function that ends this. */
  onStateChange(callback: (state: FootballState) => void): () => void {
    const scope = new Scope();
    const end = () => scope.close();
    for (const type of ['game-status', 'game-score'])
      scope.listen(this.host, type, (event) => event.composedPath()[0] === this.host && callback(this.getState()));
    this.#subscriptions.add(end);
    return end;
  }

  /** Stops for good: drops the callbacks, abandons the match and leaves the host. */
  destroy(): void {
    this.#destroyed = true;
    this.#subscriptions.close();
    this.quit();
    this.hostDisconnected();
    this.host.removeController(this);
  }

  /** Nobody plays the match on show. @internal */
  get watched(): boolean {
    return this.sim?.definition.control === 'none';
  }

  /** Starts again with what the player chose for this match. @internal */
  restart(reason: StatusReason): Promise<boolean> {
    const { definition } = this.run!.sim;
    const open = (['control', 'difficulty'] as const).filter((name) => !this.isFixed(name));
    return this.startWith(Object.fromEntries(open.map((name) => [name, definition[name]])), reason);
  }

  /** A match that came from a save is also played again as it was. @internal */
  override primary(): void {
    if (this.status.startsWith('game-') && !this.screen) void this.restart('player');
    else super.primary();
  }

  protected override get spectated(): boolean {
    return this.watched;
  }

  protected override get haste(): number {
    return Math.max(1, this.director.rate);
  }

  protected override inputChanged(name: string): void {
    super.inputChanged(name);
    if (name === 'speed' || name === 'playback') this.director.choices[name] = undefined;
  }

  /** A difficulty that the player chose is for an opponent, and is no part of a watched or two-player match. */
  protected override plan(overrides: Fields = {}): Plan<FootballTypes> {
    const counts = this.isFixed('difficulty') || hasOpponent(overrides.control ?? this.chosen('control'));
    return super.plan(counts ? overrides : { ...overrides, difficulty: undefined });
  }

  protected override recallChoices(options: Fields): void {
    if (hasOpponent(options.control)) super.recallChoices(options);
  }

  protected override preview(options: MatchSettings): Job<MatchDefinition> {
    return footballRules.generate(options);
  }

  protected override pace(sim: Sim, ms: number): number {
    return this.director.pace(sim, ms);
  }

  protected override beforeTime(sim: Sim, realMs: number): void {
    const { speed, replay } = this.director;
    if (!realMs) return;
    if (speed < 1 && !this.watched) this.run!.markAssisted();
    for (const action of this.controls.changes()) this.step(action);
    replay.play(sim, realMs, speed > EASY_SPEED);
  }

  protected override onKey(press: KeyPress): boolean {
    const { key, repeat } = press;
    if (this.watched) return this.director.viewerKey(key, repeat);
    if (!repeat && /^( |Enter|Escape)$/.test(key) && this.director.skipReplay()) return true;
    if (this.controls.press(press)) return true;
    // Q lies beside W and A, so a slip only pauses; a second one quits.
    if (key === 'q') this.pause('player');
    return key === 'q';
  }

  protected override onJump(sim: Sim): void {
    this.#told = sim.events.length;
    this.#goals = { home: sim.sides[0].goals, away: sim.sides[1].goals };
    this.director.reset(sim);
    this.controls.reset(sim);
    if (this.#startPaused) this.pause();
    this.#startPaused = false;
  }

  protected override onStep(sim: Sim, action: MatchAction): void {
    const live = !this.director.skipping;
    const audible = this.director.rate < AUDIBLE_RATE;
    const { pose, poseAt } = sim.toucher;
    let scored = false;
    if (poseAt !== this.#kickAt && audible && /kick|header/.test(pose)) this.playSound(KICK_SOUND);
    this.#kickAt = poseAt;
    while (this.#told < sim.events.length) {
      const index = this.#told++;
      const { kind, ...fields } = sim.events[index];
      if (audible || (live && kind === 'goal')) this.playSound(EVENT_SOUNDS[kind] ?? []);
      if (kind === 'goal') {
        scored = true;
        this.#goals[fields.team!]++;
        this.reportScore(kind, true, this.#goals[scoringSide(sim)]);
      }
      if (MOMENTS.test(kind)) this.moment(kind, fields);
      if (live && /goal|card|half/.test(kind)) this.announce(`${comment(this.t, sim, index)} ${scoreText(sim)}`);
      else if (audible && /save|penalty/.test(kind)) this.announce(comment(this.t, sim, index));
    }
    this.director.replay.follow(sim, action, scored && live && !this.viewer);
  }

  protected override liveScore(sim: Sim): number {
    return sim.sides[+(scoringSide(sim) === 'away')].goals;
  }

  protected override extraDetail(): object {
    return { goals: { ...this.#goals } };
  }

  protected override isRanked({ outcome }: Summary): boolean {
    return outcome !== 'abandoned' && outcome !== 'finished';
  }

  protected override rate(summary: Summary, { sides }: Sim): Rating | null {
    return this.isRanked(summary) ? rate(LEVEL + summary.score * 2 - sides[0].goals - sides[1].goals, TARGETS) : null;
  }

  /** @internal */
  override endMessage(summary: Summary): string {
    const { t, run } = this;
    if (summary.reason !== 'full-time') return super.endMessage(summary);
    const winner = run!.sim.sides.find((side) => side.goals > side.rival.goals);
    return t(`end_${winner ? summary.outcome : 'draw'}`, winner && { team: teamName(t, run!.sim, winner.id) });
  }

  /** @internal */
  override startWith(overrides?: Fields, reason?: StatusReason): Promise<boolean> {
    return this.#destroyed ? Promise.resolve(false) : super.startWith(overrides, reason);
  }

  override hostConnected(): void {
    if (!this.#destroyed) super.hostConnected();
  }
}
