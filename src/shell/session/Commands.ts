import type { DispatchResult, GameTypes } from '../../core/types.js';
import type { Races } from '../challenge/Races.js';
import type { GameHooks } from '../hooks.js';
import type { StatusReason } from '../page/events.js';
import type { Screens } from '../screens/Screens.js';
import type { Calendar } from '../start/Calendar.js';
import type { Launcher } from '../start/Launcher.js';
import type { Autosave } from '../storage/Autosave.js';
import type { Ticker } from '../time/Ticker.js';
import type { Change } from './CallQueue.js';
import { NOT_RUNNING, type Session } from './Session.js';
import { hasEnded } from './transitions.js';

export interface CommandsContext<G extends GameTypes> {
  hooks: Pick<GameHooks<G>, 'onPrimary' | 'screenAfterQuit'>;
  session: Session<G>;
  ticker: Ticker<G>;
  screens: Screens;
  presence: { scrollIntoView(): void };
  races: Pick<Races<G>, 'leading' | 'accept'>;
  launcher: Pick<Launcher<G>, 'continue' | 'startOrContinue' | 'playAgain'>;
  preparer: { cancel(): void };
  autostart: { rearm(): void };
  calendar: Pick<Calendar, 'check' | 'open'>;
  autosave: Pick<Autosave<G>, 'elsewhere'>;
  requestUpdate(): void;
}

/** What a player or a page can ask of a game that is on show. Each is one change. It has no state of its own. */
export class Commands<G extends GameTypes> {
  readonly #context: CommandsContext<G>;

  constructor(context: CommandsContext<G>) {
    this.#context = context;
  }

  #change(work: (change: Change, context: CommandsContext<G>) => void): void {
    this.#context.session.calls.after((change) => {
      work(change, this.#context);
      this.#context.requestUpdate();
    });
  }

  /** Plays one engine action. */
  act(action: G['action']): DispatchResult {
    const { session } = this.#context;
    if (session.status !== 'started') return NOT_RUNNING;
    // From a listener the action waits its turn, so a copy of the run says now what will become of it.
    let result = session.calls.busy ? session.predict(action) : NOT_RUNNING;
    this.#change((change, { ticker }) => {
      session.touch(change);
      ticker.release(change);
      ticker.catchUp(change);
      result = session.act(change, action);
    });
    return result;
  }

  /** Takes back or plays again the last action, for games with a practice mode. The run becomes assisted. */
  rewind(way: 'undo' | 'redo'): void {
    this.#change((change, { session }) => session.rewind(change, way));
  }

  /** The player has done something, which starts a clock that was waiting for it. */
  release(): void {
    const { session, ticker, presence } = this.#context;
    if (!ticker.held && !session.untouched) return;
    if (ticker.held) presence.scrollIntoView();
    this.#change((change) => {
      session.touch(change);
      ticker.release(change);
    });
  }

  /** Pauses a run in which another tab has made moves, so that the player is told before making others. */
  yieldToOtherTab(): void {
    this.#change((change, { session, ticker, autosave }) => {
      const elsewhere = session.status === 'started' ? autosave.elsewhere : undefined;
      if (elsewhere && !elsewhere.finished && elsewhere.hasMoreMoves) ticker.pause(change, 'blur');
    });
  }

  pause(reason: StatusReason = 'player'): void {
    this.#change((change, { screens, ticker }) => {
      screens.stayPaused();
      ticker.pause(change, reason);
    });
  }

  /** After a replay's end, this goes back to the run that was kept. A player goes on from where another tab got to. */
  resume(reason: StatusReason = 'player'): void {
    this.#change((change, { session, screens, ticker, presence, autosave, launcher }) => {
      if (reason === 'player') presence.scrollIntoView();
      if (session.replay?.finished) this.#closeReplay(change, reason);
      const elsewhere = session.status === 'paused' && reason === 'player' ? autosave.elsewhere : undefined;
      if (elsewhere && !elsewhere.finished) {
        void launcher.continue(elsewhere.copy);
        return;
      }
      if (session.status === 'paused') {
        screens.closeAll();
        ticker.release(change);
      }
      session.resume(change, reason);
    });
  }

  /** Returns to `waiting` from any status. */
  quit(reason: StatusReason = 'player'): void {
    this.#change((change, { hooks, session, screens, ticker, preparer }) => {
      preparer.cancel();
      ticker.catchUp(change);
      const { run } = session;
      const screen = reason === 'player' && run && !run.ended && hooks.screenAfterQuit?.(run);
      screens.closeAll();
      session.quit(change, reason);
      if (screen) this.#openScreen(change, screen);
    });
  }

  /** Shows the start screen of a day's daily. Throws an `InputError` if there is no such day to play. */
  openDay(given: unknown, reason: StatusReason = 'player'): void {
    const date = this.#context.calendar.check(given);
    this.#change((change, { session, screens, ticker, preparer, calendar }) => {
      preparer.cancel();
      ticker.catchUp(change);
      screens.closeAll();
      session.putAside(change, reason);
      calendar.open(date);
    });
  }

  /** Midnight has passed. Yesterday's result, or a run that nobody has touched, makes way for the new day. */
  turnOver(): void {
    this.#change((change, { session, screens, autostart }) => {
      const isOver = hasEnded(session.status) && !session.info!.late;
      if (!isOver && !session.untouched && session.status !== 'waiting') return;
      autostart.rearm();
      if (session.status === 'waiting') return;
      screens.closeAll();
      session.quit(change, 'rules');
    });
  }

  /** Leaves a replay for whatever was there before it. */
  stopWatching(reason: StatusReason = 'player'): void {
    this.#change((change) => this.#closeReplay(change, reason));
  }

  seek(position: number): void {
    this.#change((change, { session }) => session.replay?.seek(change, position));
  }

  nextReplaySpeed(): void {
    this.#change((change, { session }) => session.replay?.nextSpeed(change));
  }

  /** Lays a screen over the game, which waits until it closes. */
  openScreen(screen: string): void {
    this.#change((change) => this.#openScreen(change, screen));
  }

  /** Puts a question on the current screen, which Back withdraws. */
  ask(question: string): void {
    this.#change((_, { screens }) => screens.ask(question));
  }

  toggleHelp(): void {
    if (this.#context.screens.current === 'help') this.back();
    else this.openScreen('help');
  }

  /** Escape, or B on a gamepad. Returns whether there was anything to leave. */
  back(): boolean {
    const { screens, session, requestUpdate } = this.#context;
    if (screens.current) {
      if (screens.close()) this.resume();
      requestUpdate();
      return true;
    }
    if (!session.replay) return false;
    this.stopWatching();
    return true;
  }

  /** What the one obvious button of the current screen does; also Space, Enter, and A on a gamepad. */
  primary(): void {
    const { hooks, session, screens, launcher, races } = this.#context;
    const challenger = session.status === 'waiting' && !screens.current && races.leading;
    if (challenger) return void races.accept(challenger);
    if (hooks.onPrimary?.()) return;
    if (screens.current) this.back();
    else if (session.running) this.pause();
    else if (session.replay || session.status === 'paused') this.#resumeOrRewatch();
    else if (session.status === 'waiting') void launcher.startOrContinue('player');
    else void launcher.playAgain();
  }

  #resumeOrRewatch(): void {
    if (this.#context.session.replay?.finished) this.seek(0);
    this.resume();
  }

  #openScreen(change: Change, screen: string): void {
    const { session, screens, ticker } = this.#context;
    const interrupts = session.status === 'started';
    ticker.pause(change, 'player');
    screens.open(screen, interrupts);
    session.report.moment('screen', { screen });
  }

  #closeReplay(change: Change, reason: StatusReason): void {
    const { session, screens } = this.#context;
    if (!session.replay) return;
    screens.showAfterReplay();
    session.stopWatching(change, reason);
  }
}
