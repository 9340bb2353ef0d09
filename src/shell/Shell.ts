import type { InputError } from '../core/InputError.js';
import type { Run } from '../core/Run.js';
import { readSchedule } from '../core/schedule.js';
import type { GameTypes, Summary } from '../core/types.js';
import { Invitation } from './challenge/Invitation.js';
import { Races } from './challenge/Races.js';
import type { RivalResult } from './challenge/rival.js';
import { Sharing } from './challenge/Sharing.js';
import type { GameHooks } from './hooks.js';
import type { Pad } from './input/Gamepads.js';
import { InputRouter } from './input/InputRouter.js';
import { PressGuard, type Scene } from './input/PressGuard.js';
import { numberText, snake, type Translate } from './locales/text.js';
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
import { Calendar } from './start/Calendar.js';
import { Inputs } from './start/Inputs.js';
import { Launcher } from './start/Launcher.js';
import { NextRun } from './start/NextRun.js';
import { Offers } from './start/Offers.js';
import type { Autosave } from './storage/Autosave.js';
import { createStorage } from './storage/createStorage.js';
import type { Namespace } from './storage/Namespace.js';
import type { FinishedRun } from './storage/Replays.js';
import type { GameResult } from './storage/results.js';
import type { ResultStore } from './storage/ResultStore.js';
import type { RunStore } from './storage/RunStore.js';
import type { Store } from './storage/Store.js';
import { Ticker } from './time/Ticker.js';

/** Makes the shell's parts and wires them together. Every piece of state is in one of the parts, and none here. */
export class Shell<G extends GameTypes> implements GameShell<G> {
  readonly host: Host;
  readonly parts = new Parts();
  readonly inputs: Inputs;
  readonly surroundings: Surroundings;
  readonly presence: Presence;
  readonly fullscreen: Fullscreen;
  readonly preferences: Preferences;
  readonly runs: RunStore;
  readonly autosave: Autosave<G>;
  readonly offers: Offers;
  readonly calendar: Calendar;
  readonly record: PlayerRecord<G>;
  readonly results: ResultStore;
  readonly session: Session<G>;
  readonly ticker: Ticker<G>;
  readonly next: NextRun<G>;
  readonly launcher: Launcher<G>;
  readonly commands: Commands<G>;
  readonly invitation: Invitation<G>;
  readonly races: Races<G>;
  readonly sharing: Sharing<G>;
  readonly t: Translate;
  readonly #hooks: GameHooks<G>;
  readonly #screens = new Screens();
  readonly #namespace: Namespace;
  readonly #recorder: Recorder<G>;
  readonly #announcer: Announcer;
  readonly #sound: Sound;
  readonly #router: InputRouter<G>;

  constructor(host: Host, hooks: GameHooks<G>, beforeStart: () => BeforeStart | undefined) {
    const { locales, textVariant } = hooks;
    const screens = this.#screens;
    const store = () => this.store;
    const requestUpdate = () => host.requestUpdate();
    const reportError = (error: InputError) => this.reportError(error);

    const schedule = (raw: unknown, field: string) => readSchedule(hooks.rules, raw, field);
    const inputs = new Inputs({ ...hooks.rules.inputs, ...hooks.inputs, schedule });
    const surroundings = new Surroundings(host);
    const preferences = new Preferences({ locales, textVariant, inputs, surroundings, store, requestUpdate });
    const openRun = () => this.session.info?.id;
    const storage = createStorage<G>({
      ...{ host, hooks, inputs, openRun, reportError },
      suits: (saved) => this.offers.suits(saved),
      onSaved: (run, info) => this.#recorder.recordStanding(run, info),
      onNews: () => this.session.emit('game-stored', {}),
      onOutsideChange: () => this.commands.yieldToOtherTab(),
    });
    const { runs, results, autosave } = storage;
    const recorder = new Recorder<G>({ ...storage, hooks });
    const session = new Session<G>({
      hooks,
      autosave,
      recorder,
      results,
      requestUpdate,
      dispatch: (type, detail) => host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      announce: (text) => this.announce(text),
      scene: () => this.next.scene,
      tellEnding: (summary) => this.#tellEnding(summary),
      onIdle: () => this.ticker.sync(),
    });
    const presence = new Presence(host, {
      onLeave: (reason) => session.calls.after((change) => this.ticker.onLeave(change, reason)),
      onShow: () => {
        session.calls.after((change) => this.ticker.onShow(change));
        this.commands.yieldToOtherTab();
        this.calendar.recheck();
      },
    });
    const pausesOnBlur = () => inputs.values.autoPause !== 'off';
    const ticker = new Ticker({ session, hooks, presence, pausesOnBlur, requestUpdate });
    const isConnected = () => host.isConnected;
    const onDayChanged = (byMidnight: boolean) => {
      next.onInputChanged('seed');
      if (byMidnight) this.commands.turnOver();
    };
    const calendar = new Calendar({ inputs, isConnected, onDayChanged, requestUpdate });
    const next = new NextRun<G>({ hooks, inputs, calendar, isConnected, reportError, requestUpdate });
    const offers = new Offers({ ...storage, infoOf: (day) => next.infoOf(day), openRun, requestUpdate });
    const moment = (kind: string, fields: object) => session.emit('game-moment', { kind, ...fields });
    const invitation = new Invitation<G>({ host, hooks, inputs, next, moment, reportError });
    const wantsAutostart = () => !!inputs.values.autostart && !invitation.present;
    const core = { hooks, session, ticker, screens, requestUpdate };
    const launcher = new Launcher<G>({
      ...core,
      next,
      offers,
      runs,
      results,
      presence,
      wantsAutostart,
      beforeStart,
      reportError,
    });
    const races = new Races<G>({ hooks, session, launcher, next, offers, invitation, moment });
    const commands = new Commands<G>({ ...core, launcher, races, presence, autosave, calendar });
    const guard = new PressGuard(host, () => this.#scene);

    this.host = host;
    this.inputs = inputs;
    this.surroundings = surroundings;
    this.presence = presence;
    this.preferences = preferences;
    this.runs = runs;
    this.autosave = autosave;
    this.offers = offers;
    this.calendar = calendar;
    this.record = new PlayerRecord({
      ...{ host, hooks, results, runs, offers, calendar, store, reportError, t: preferences.t },
      saveNow: () => autosave.flush(),
      onImported: () => {
        preferences.reread();
        requestUpdate();
      },
    });
    this.results = results;
    this.session = session;
    this.ticker = ticker;
    this.next = next;
    this.launcher = launcher;
    this.commands = commands;
    this.invitation = invitation;
    this.races = races;
    this.sharing = new Sharing({
      host,
      hooks,
      inputs,
      surroundings,
      moment,
      copy: (text) => this.copy(text),
    });
    this.t = preferences.t;
    this.#hooks = hooks;
    this.#namespace = storage.namespace;
    this.#recorder = recorder;
    this.#announcer = new Announcer(requestUpdate);
    this.#sound = new Sound(host, () => preferences.soundOn);
    this.#router = new InputRouter({ host, hooks, session, screens, commands, presence, ticker, guard });
    this.fullscreen = new Fullscreen(host, () => this.#router.press({ key: 'Escape', code: 'Escape', repeat: false }));
    const page = { hostConnected: (signal: AbortSignal) => this.#onConnected(signal) };
    this.parts.add(surroundings, presence, preferences, this.#sound, guard, this.#router, calendar, next);
    this.parts.add(...storage.parts, invitation, launcher, page, this.fullscreen);
  }

  get status(): GameStatus {
    return this.session.status;
  }

  get screen(): string | undefined {
    return this.#screens.current;
  }

  get question(): string | undefined {
    return this.#screens.question;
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
    this.#hooks.onInputChanged?.(name);
    this.host.requestUpdate();
  }

  close(): void {
    this.launcher.close();
    this.parts.close();
  }

  announce(text: string): void {
    this.#announcer.announce(text);
  }

  playSound(tones: readonly Tone[]): void {
    this.#sound.play(tones);
  }

  endMessage(summary: Summary): string {
    return this.#hooks.endMessage?.(summary, this.run!.sim) ?? this.t(`end_${snake(summary.reason)}`);
  }

  endingOf(finished: FinishedRun | GameResult): Ending {
    return 'record' in finished ? this.#recorder.reopen(finished) : this.#recorder.reopenResult(finished);
  }

  resultText(result: Summary): string {
    return this.#hooks.resultText?.(result) ?? `${result.score}`;
  }

  scoreText(result: RivalResult): string {
    return this.#hooks.resultText?.(result) ?? numberText(result.score, this.preferences.textLang);
  }

  async copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      this.announce(this.t('copied'));
      return true;
    } catch {
      this.announce(this.t('not_copied'));
      return false;
    }
  }

  reportError({ field, message }: InputError): void {
    const fire = () => this.session.emit('game-error', { field, message });
    const page = this.host.ownerDocument;
    // The script that listens may stand below the tag.
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', fire, { once: true });
    else fire();
  }

  get #scene(): Scene {
    const { status, screen, question, run } = this;
    let kind: Scene['kind'] = question ? 'question' : 'menu';
    if (status === 'started') kind = this.#hooks.isInterlude?.(run!.sim) ? 'interlude' : 'play';
    else if (hasEnded(status) && !screen) kind = 'result';
    return { kind, id: [kind, status, screen, question].join() };
  }

  #tellEnding(summary: Summary): string {
    const message = this.endMessage(summary);
    this.races.onEnd(summary);
    if (summary.outcome !== 'abandoned') this.playSound(summary.outcome === 'lost' ? LOSS_TUNE : WIN_TUNE);
    this.announce(`${message} ${this.t('score')} ${summary.score}`);
    return message;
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
