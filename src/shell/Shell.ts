import type { InputError } from '../core/InputError.js';
import type { Run } from '../core/Run.js';
import { readSchedule } from '../core/schedule.js';
import type { GameTypes, Summary } from '../core/types.js';
import { Invitation } from './challenge/Invitation.js';
import { Races } from './challenge/Races.js';
import type { RivalResult } from './challenge/rival.js';
import { shareResult, type Shared } from './challenge/share.js';
import type { GameHooks } from './hooks.js';
import type { Pad } from './input/Gamepads.js';
import { InputRouter } from './input/InputRouter.js';
import { PressGuard, type Scene } from './input/PressGuard.js';
import { isRetryable, late } from './late/late.js';
import { LateCode } from './late/LateCode.js';
import { snake, type Translate } from './locales/text.js';
import type { GameShell } from './model.js';
import { Announcer } from './page/Announcer.js';
import type { GameStatus } from './page/events.js';
import { Fullscreen } from './page/Fullscreen.js';
import { Parts, windowOf, type Host, type Part } from './page/host.js';
import { Presence } from './page/Presence.js';
import { Surroundings } from './page/Surroundings.js';
import { Preferences } from './preferences/Preferences.js';
import { PlayerRecord } from './record/PlayerRecord.js';
import { Screens } from './screens/Screens.js';
import { Commands } from './session/Commands.js';
import type { Ending } from './session/ending.js';
import { Recorder } from './session/Recorder.js';
import type { ReplayDriver } from './session/ReplayDriver.js';
import type { Reporter } from './session/Reporter.js';
import { Session } from './session/Session.js';
import { hasEnded } from './session/transitions.js';
import { LOSS_TUNE, Sound, WIN_TUNE, type Tone } from './sound/Sound.js';
import type { BeforeStart } from './start/beforeStart.js';
import { Autostart } from './start/Autostart.js';
import { Calendar } from './start/Calendar.js';
import { Inputs } from './start/Inputs.js';
import { Launcher } from './start/Launcher.js';
import { NextRun } from './start/NextRun.js';
import { Offers } from './start/Offers.js';
import { Preparer } from './start/Preparer.js';
import type { Autosave } from './storage/Autosave.js';
import { createStorage } from './storage/createStorage.js';
import type { Namespace } from './storage/Namespace.js';
import type { FinishedRun } from './storage/Replays.js';
import type { GameResult } from './storage/results.js';
import type { ResultStore } from './storage/ResultStore.js';
import type { RunStore } from './storage/RunStore.js';
import type { Store } from './storage/Store.js';
import { Ticker } from './time/Ticker.js';

const sharing = late({ shareResult });

/**
 * Makes the shell's parts and wires them together. Every piece of state is in one of the parts, and none here. A part
 * that is handed the shell sees it through the narrow interface that it declares.
 */
export class Shell<G extends GameTypes> implements GameShell<G> {
  readonly parts = new Parts();
  readonly screens = new Screens();
  readonly inputs: Inputs;
  readonly surroundings: Surroundings;
  readonly presence: Presence;
  readonly preferences: Preferences;
  readonly runs: RunStore;
  readonly results: ResultStore;
  readonly autosave: Autosave<G>;
  readonly session: Session<G>;
  readonly ticker: Ticker<G>;
  readonly calendar: Calendar;
  readonly next: NextRun<G>;
  readonly offers: Offers;
  readonly preparer: Preparer;
  readonly autostart = new Autostart(this);
  readonly launcher: Launcher<G> = new Launcher<G>(this);
  readonly commands: Commands<G> = new Commands<G>(this);
  readonly invitation: Invitation<G>;
  readonly races: Races<G>;
  readonly lateCode = new LateCode(this);
  readonly record: PlayerRecord<G>;
  readonly guard: PressGuard;
  readonly fullscreen: Fullscreen;
  readonly #namespace: Namespace;
  readonly #recorder: Recorder<G>;
  readonly #announcer = new Announcer(() => this.requestUpdate());
  readonly #sound: Sound;
  readonly #router: InputRouter<G>;

  constructor(
    readonly host: Host,
    readonly hooks: GameHooks<G>,
    readonly beforeStart: () => BeforeStart | undefined,
  ) {
    const { requestUpdate, reportError } = this;
    const store = () => this.store;
    const openRun = () => this.session.info?.id;

    const schedule = (raw: unknown, field: string) => readSchedule(hooks.rules, raw, field);
    const inputs = new Inputs({ ...hooks.rules.inputs, ...hooks.inputs, schedule });
    const common = { host, hooks, inputs, store, openRun, requestUpdate, reportError };
    this.inputs = inputs;
    this.surroundings = new Surroundings(host);
    this.presence = new Presence(host, {
      onLeave: (reason) => this.session.calls.after((change) => this.ticker.onLeave(change, reason)),
      onShow: () => this.#onShow(),
    });
    this.preferences = new Preferences({ ...common, surroundings: this.surroundings });
    this.#sound = new Sound(host, () => this.preferences.soundOn);

    const storage = createStorage<G>({
      ...common,
      suits: (saved) => this.offers.suits(saved),
      onSaved: (run, info) => this.#recorder.recordStanding(run, info),
      onNews: () => this.session.emit('game-stored', {}),
      onOutsideChange: () => this.commands.yieldToOtherTab(),
    });
    this.runs = storage.runs;
    this.results = storage.results;
    this.autosave = storage.autosave;
    this.#namespace = storage.namespace;
    this.#recorder = new Recorder<G>({ ...storage, hooks });

    this.session = new Session<G>({
      ...common,
      ...storage,
      recorder: this.#recorder,
      dispatch: (type, detail) => host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      announce: (text) => this.announce(text),
      scene: () => this.next.scene,
      tellEnding: (summary) => this.#tellEnding(summary),
      onIdle: () => this.ticker.sync(),
    });
    this.ticker = new Ticker<G>(this);

    this.calendar = new Calendar(this);
    this.next = new NextRun<G>(this);
    this.offers = new Offers({ ...common, ...storage, infoOf: (day) => this.next.infoOf(day) });
    this.preparer = new Preparer(this.session.calls, requestUpdate);
    this.invitation = new Invitation<G>(this);
    this.races = new Races<G>(this);
    const { offers, calendar } = this;
    this.record = new PlayerRecord<G>({ ...common, ...storage, offers, calendar, preferences: this.preferences });

    this.guard = new PressGuard(host, () => this.#scene);
    this.#router = new InputRouter<G>(this);
    this.fullscreen = new Fullscreen(host, () => this.#router.press({ key: 'Escape', code: 'Escape', repeat: false }));

    this.parts.add(this.surroundings, this.presence, this.preferences, this.#sound, this.guard, this.#router);
    this.parts.add(this.calendar, this.next, ...storage.parts, this.invitation, this.autostart, this.fullscreen);
    this.parts.add(this.lateCode, { hostConnected: (signal) => this.#onConnected(signal) });
  }

  readonly requestUpdate = (): void => this.host.requestUpdate();

  readonly isConnected = (): boolean => this.host.isConnected;

  readonly pausesOnBlur = (): boolean => this.inputs.values.autoPause !== 'off';

  /** Fires `game-moment`, even during a replay. */
  readonly moment = (kind: string, fields: object): void => this.session.emit('game-moment', { kind, ...fields });

  readonly onDayChanged = (byMidnight: boolean): void => {
    this.next.onInputChanged('seed');
    this.invitation.invalidate();
    if (byMidnight) this.commands.turnOver();
  };

  get tag(): string {
    return this.hooks.rules.game;
  }

  get t(): Translate {
    return this.preferences.t;
  }

  get status(): GameStatus {
    return this.session.status;
  }

  get screen(): string | undefined {
    return this.screens.current;
  }

  get question(): string | undefined {
    return this.screens.question;
  }

  get sim(): G['sim'] | undefined {
    return this.session.driver?.sim ?? this.next.scene;
  }

  get run(): Run<G> | undefined {
    return this.session.run;
  }

  get ending(): Ending | undefined {
    return this.session.ending;
  }

  get takesInput(): boolean {
    return this.session.driver?.takesInput ?? true;
  }

  get dragsSteer(): boolean {
    return this.#router.dragsSteer;
  }

  get speed(): number {
    return this.session.driver?.speed ?? 1;
  }

  get playback(): ReplayDriver<G> | undefined {
    return this.session.replay;
  }

  get report(): Reporter {
    return this.session.report;
  }

  get announcement(): string {
    return this.#announcer.text;
  }

  get pads(): readonly Pad[] {
    return this.#router.pads;
  }

  get store(): Store {
    return this.#namespace.store;
  }

  addPart(part: Part): void {
    this.parts.add(part);
  }

  /** Sets one of the host's inputs. */
  setInput(name: string, raw: unknown): void {
    if (!this.inputs.set(name, raw)) return;
    this.preferences.onInputChanged(name);
    this.next.onInputChanged(name);
    this.invitation.invalidate();
    this.hooks.onInputChanged?.(name);
    this.host.requestUpdate();
  }

  close(): void {
    this.preparer.close();
    this.parts.close();
  }

  announce(text: string): void {
    this.#announcer.announce(text);
  }

  playSound(tones: readonly Tone[]): void {
    this.#sound.play(tones);
  }

  endMessage(summary: Summary): string {
    return this.hooks.endMessage?.(summary, this.run!.sim) ?? this.t(`end_${snake(summary.reason)}`);
  }

  endingOf(finished: FinishedRun | GameResult): Ending {
    return 'record' in finished ? this.#recorder.reopen(finished) : this.#recorder.reopenResult(finished);
  }

  resultText(result: RivalResult): string {
    return this.hooks.resultText?.(result) ?? this.t.number(result.score);
  }

  async share(ending: Ending, line: string): Promise<Shared | undefined> {
    return (await this.lateCode.fetch(sharing))?.shareResult(this, ending, line);
  }

  retryFetching(): void {
    this.lateCode.retry();
    this.invitation.retry();
  }

  readonly copy = async (text: string): Promise<boolean> => {
    try {
      await navigator.clipboard.writeText(text);
      this.announce(this.t('copied'));
      return true;
    } catch {
      this.announce(this.t('not_copied'));
      return false;
    }
  };

  readonly reportError = (error: InputError): void => {
    const { field, message } = error;
    if (isRetryable(error)) this.lateCode.onFailure();
    const fire = () => this.session.emit('game-error', { field, message });
    const page = this.host.ownerDocument;
    // The script that listens may stand below the tag.
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', fire, { once: true });
    else fire();
  };

  get #scene(): Scene {
    const { status, screen, question, run } = this;
    let kind: Scene['kind'] = question ? 'question' : 'menu';
    if (status === 'started') kind = this.hooks.isInterlude?.(run!.sim) ? 'interlude' : 'play';
    else if (hasEnded(status) && !screen) kind = 'result';
    return { kind, id: [kind, status, screen, question].join() };
  }

  #tellEnding(summary: Summary): string {
    const message = this.endMessage(summary);
    const race = this.races.onEnd(summary);
    if (summary.outcome !== 'abandoned') this.playSound(summary.outcome === 'lost' ? LOSS_TUNE : WIN_TUNE);
    this.announce(
      `${message} ${this.t('score')} ${this.t.number(summary.score)}${race ? `. ${this.t(`race_${race}`)}` : ''}`,
    );
    return message;
  }

  #onShow(): void {
    this.session.calls.after((change) => this.ticker.onShow(change));
    this.commands.yieldToOtherTab();
    this.calendar.recheck();
  }

  #onConnected(signal: AbortSignal): void {
    const saveNow = () =>
      this.session.calls.after((change) => {
        this.ticker.catchUp(change);
        this.autosave.flush();
      });
    windowOf(this.host).addEventListener('pagehide', saveNow, { signal });
    this.ticker.sync();
  }
}
