// The two faces of the shell: the one that views get, and the wider one that a game's controller gets.
import type { InputError } from '../core/InputError.js';
import type { Run } from '../core/Run.js';
import type { GameTypes, Summary } from '../core/types.js';
import type { Invitation } from './challenge/Invitation.js';
import type { Races } from './challenge/Races.js';
import type { RivalResult } from './challenge/rival.js';
import type { Shared } from './challenge/share.js';
import type { Pad } from './input/Gamepads.js';
import type { LateCode } from './late/LateCode.js';
import type { Translate } from './locales/text.js';
import type { GameStatus } from './page/events.js';
import type { Fullscreen } from './page/Fullscreen.js';
import type { Host, Part } from './page/host.js';
import type { Presence } from './page/Presence.js';
import type { Surroundings } from './page/Surroundings.js';
import type { Preferences } from './preferences/Preferences.js';
import type { PlayerRecord } from './record/PlayerRecord.js';
import type { Commands } from './session/Commands.js';
import type { Ending } from './session/ending.js';
import type { ReplayDriver } from './session/ReplayDriver.js';
import type { Reporter } from './session/Reporter.js';
import type { Session } from './session/Session.js';
import type { Tone } from './sound/Sound.js';
import type { Calendar } from './start/Calendar.js';
import type { InputValues } from './start/Inputs.js';
import type { Launcher } from './start/Launcher.js';
import type { NextRun } from './start/NextRun.js';
import type { Offers } from './start/Offers.js';
import type { Autosave } from './storage/Autosave.js';
import type { GameResult } from './storage/results.js';
import type { ResultStore } from './storage/ResultStore.js';
import type { RunStore } from './storage/RunStore.js';
import type { Store } from './storage/Store.js';
import type { FinishedRun } from './storage/Replays.js';
import type { Ticker } from './time/Ticker.js';

type NextRunView = 'error' | 'fixed' | 'isFixed' | 'chosen' | 'defaultOf' | 'choose';

/** What a view may read, and the commands that it may give. */
export interface GameModel<G extends GameTypes> {
  /** The game's own tag, whatever element it lives in. */
  readonly tag: string;
  readonly t: Translate;
  readonly status: GameStatus;
  /** The screen that lies over the status's own: `help`, or one of the game's. */
  readonly screen: string | undefined;
  /** The confirmation that the screen is waiting for. */
  readonly question: string | undefined;
  /** The sim to draw: the replay's, the run's or the start screen's. Never change it. */
  readonly sim: G['sim'] | undefined;
  /** The player's run, also while a replay lies over it. */
  readonly run: Readonly<Pick<Run<G>, 'sim' | 'options' | 'definition' | 'log' | 'ended' | 'summary'>> | undefined;
  /** The last run's ending. It outlives a quit, until the next run. */
  readonly ending: Ending | undefined;
  /** Whether the game's own buttons belong beside what is drawn. */
  readonly takesInput: boolean;
  /** Whether a drag is the game's rather than the page's. */
  readonly dragsSteer: boolean;
  /** What the replay bar shows. */
  readonly playback: Pick<ReplayDriver<G>, 'playing' | 'speed' | 'position' | 'duration'> | undefined;
  /** For the live region. */
  readonly announcement: string;
  readonly inputs: InputValues;
  readonly next: Pick<NextRun<G>, NextRunView>;
  readonly offers: Pick<
    Offers,
    'listed' | 'resumable' | 'leading' | 'quitRun' | 'finished' | 'done' | 'isSecondTry' | 'discard'
  >;
  readonly calendar: Pick<Calendar, 'today' | 'day' | 'minutesLeft'>;
  readonly record: PlayerRecord<G>;
  readonly results: Pick<ResultStore, 'streak'>;
  readonly autosave: Pick<Autosave<G>, 'elsewhere'>;
  readonly ticker: Pick<Ticker<G>, 'animating' | 'held' | 'remainderMs'>;
  readonly presence: Pick<Presence, 'visible' | 'focused' | 'scrollIntoView'>;
  readonly fullscreen: Pick<Fullscreen, 'on' | 'filling' | 'toggle'>;
  readonly surroundings: Pick<Surroundings, 'touch' | 'reducedMotion'>;
  readonly preferences: Pick<Preferences, 'get' | 'set' | 'lang' | 'textLang' | 'light' | 'soundOn'>;
  readonly commands: Commands<G>;
  readonly autostart: { readonly pending: boolean };
  readonly preparer: { readonly progress: number | null };
  readonly launcher: Pick<Launcher<G>, 'start' | 'continue' | 'watch' | 'takeBack' | 'playOn'>;
  readonly invitation: Pick<Invitation<G>, 'checking' | 'rival' | 'fault'>;
  readonly races: Omit<Races<G>, 'onEnd'>;
  readonly lateCode: Pick<LateCode, 'get' | 'failed'>;
  /** Asks again for whatever could not be fetched. */
  retryFetching(): void;
  /** Resolves to nothing if the result did not leave the game. */
  share(ending: Ending, line: string): Promise<Shared | undefined>;
  /** Why the run ended, in words. */
  endMessage(summary: Summary): string;
  /** A stored result in a word or a number. */
  resultText(result: RivalResult): string;
  /** The ending of a run that was finished earlier. */
  endingOf(finished: FinishedRun | GameResult): Ending;
  /** Resolves to whether the clipboard took the text; insecure pages and most iframes have none. */
  copy(text: string): Promise<boolean>;
  /** Fires `game-error`. */
  reportError(error: InputError): void;
  /** Adds an object that follows the life of the host. */
  addPart(part: Part): void;
  readonly host: Host;
}

/** What a game's controller and its helpers may use besides. */
export interface GameShell<G extends GameTypes> extends GameModel<G> {
  readonly run: Run<G> | undefined;
  /** Silent during a replay. */
  readonly report: Reporter;
  /** Game time for each unit of real time: the game's `playSpeed`, or the speed of a replay. */
  readonly speed: number;
  readonly pads: readonly Pad[];
  /** For the game's own records. */
  readonly store: Store;
  readonly session: Pick<Session<G>, 'calls' | 'info' | 'running'>;
  readonly next: Pick<NextRun<G>, NextRunView | 'scene' | 'hasChanged' | 'recall' | 'plan' | 'replan'>;
  readonly runs: Pick<RunStore, 'saved' | 'discard'>;
  readonly autosave: Pick<Autosave<G>, 'elsewhere' | 'flush'>;
  /** Tells a screen reader, in play and in a replay. */
  announce(text: string): void;
  playSound(tones: readonly Tone[]): void;
  /** Leaves the page for good, and refuses every later start. */
  close(): void;
}
