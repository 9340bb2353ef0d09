import { messageOf, refuse, show } from '../../core/InputError.js';
import type { Job } from '../../core/job.js';
import { own, type Fields } from '../../core/json.js';
import type { Run } from '../../core/Run.js';
import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import type { GameStatus } from '../../shell/page/events.js';
import { GameController } from '../../shell/GameController.js';
import type { KeyPress } from '../../shell/input/keys.js';
import type { Host } from '../../shell/page/Presence.js';
import type { Jump } from '../../shell/RunController.js';
import { freshId } from '../../shell/start/seeds.js';
import { countAttempt } from '../../shell/storage/results.js';
import type { RunInfo } from '../../shell/storage/runInfo.js';
import type { Setting } from './engine/commandTable.js';
import { keyLogOf, type KeyLogEntry } from './engine/keyLog.js';
import { keymap, mapKey, type Keymap } from './engine/keymap.js';
import { sudokuRules } from './engine/rules.js';
import { liveScore, sudokuRating } from './engine/score.js';
import type { Sim, SudokuAction, SudokuDefinition, SudokuOptions, SudokuRequest, SudokuTypes } from './engine/types.js';
import { en } from './locales/en.js';
import { vi } from './locales/vi.js';
import { cursorManager, scoreManager, type CursorManager, type ScoreManager } from './managers.js';
import { Feedback } from './view/Feedback.js';

export type PlatformHook = (controller: SudokuController) => void;

const platformHook = (raw: unknown, field: string) =>
  typeof raw === 'function' ? raw : refuse(field, `${show(raw)} is not a function; set it as a property`);

const SETUP = {
  rules: sudokuRules,
  locales: { en, vi },
  realTime: false,
  inputs: { keymap, platformHook },
  timeBreaksTies: true,
};

/** Help, find, reload, fullscreen and the like. */
const BROWSER_KEYS = /^F(1[0-2]?|[3567])$/;

const isShellKey = (key: string) => /^[pq?]$/.test(key);

/** Lets go of whatever the host chose the puzzle by. */
const OWN_PUZZLE = { seed: undefined, puzzle: undefined, technique: undefined, removedCells: undefined };

/** Plays sudoku in any Lit host. `inputs` are those of `<vim-sudoku>`, by their property names. */
export class SudokuController extends GameController<SudokuTypes> {
  readonly cursor: CursorManager = cursorManager(this);
  readonly scoreManager: ScoreManager = scoreManager(this);
  /** @internal */
  readonly feedback = new Feedback(this);
  /** The run that was last quit, in case that was a slip. @internal */
  quitRun?: { run: Run<SudokuTypes>; info: RunInfo };
  /** What is in the box for a player's own puzzle. @internal */
  draft = '';

  #hooked = false;
  #clearedKeys = 0;

  constructor(host: Host, inputs: object = {}) {
    super(host, SETUP);
    this.addPart(this.feedback);
    this.configure(inputs);
  }

  get gameStatus(): GameStatus {
    return this.status;
  }

  /** The keys of this run since `clearKeyLog`. */
  get keyLog(): KeyLogEntry[] {
    return keyLogOf(this.run?.log ?? []).slice(this.#clearedKeys);
  }

  readonly getKeyLog = (): KeyLogEntry[] => this.keyLog;

  /** Empties `keyLog`. The replay and the count of keystrokes stay. */
  readonly clearKeyLog = (): void => {
    this.#clearedKeys += this.keyLog.length;
  };

  readonly startGame = (): Promise<boolean> => this.start();

  readonly quitGame = (): void => this.quit();

  readonly togglePause = (pause: boolean = this.status === 'started'): void => (pause ? this.pause() : this.resume());

  /** Starts, resumes, pauses or quits. Only solving the puzzle wins, and `game-over` quits. */
  readonly setGameStatus = (status: GameStatus): void => {
    if (status === this.status) return;
    if (status === 'waiting' || status === 'game-over') this.quit();
    else if (status === 'paused') this.pause();
    else if (status === 'started') void (this.status === 'paused' ? this.resume() : this.start());
  };

  /** @internal */
  isOn(setting: Setting): boolean {
    return !!(this.settings[setting] ?? setting !== 'relativenumber');
  }

  /** Goes back to the puzzle that was quit, as a new run. The player has had time to think, so it is assisted. @internal */
  takeBack(): void {
    this.calls.after(() => {
      const { run, info } = this.quitRun!;
      run.markAssisted();
      const counted = this.isFixed('seed') || run.options.puzzle ? countAttempt(this.store, info.table) : 0;
      this.begin(run, { ...info, id: freshId(), attempt: Math.max(counted, info.attempt + 1) }, 'player');
    });
  }

  /** @internal */
  playPuzzle(puzzle: string): void {
    this.draft = puzzle;
    // An empty option would mean "any puzzle"; a lone blank is refused with a count of the cells.
    void this.startWith({ ...OWN_PUZZLE, puzzle: puzzle.trim() || '.' });
  }

  protected override onRefused(error: unknown): void {
    if (this.status === 'waiting') this.screen = 'paste';
    this.feedback.tell(messageOf(error), true);
  }

  protected override preview(): Job<SudokuDefinition> | undefined {
    // Never the puzzle to come, which would give a head start.
    return this.scene ? undefined : sudokuRules.generate(sudokuRules.options({ seed: 'scenery', removedCells: 44 }));
  }

  protected override ignoresSeed(options: SudokuOptions): boolean {
    return !!options.puzzle;
  }

  protected override liveScore(sim: Sim): number {
    return liveScore(sim);
  }

  protected override rate(_: Summary, sim: Sim): Rating | null {
    return sudokuRating(sim);
  }

  protected override recallChoices(options: Fields): void {
    super.recallChoices(options);
    if (!this.isFixed('timeLimit')) this.choose('timeLimit', options.timeLimit === 0 ? 0 : undefined);
  }

  get #keymap(): Keymap | undefined {
    return this.inputs.values.keymap as Keymap | undefined;
  }

  /** The keys that pause and quit are the same on the pause screen as in play. */
  protected override remap(press: KeyPress): KeyPress {
    const key = own(this.#keymap, press.key)?.join('') ?? press.key;
    return this.status === 'paused' && [key, press.key].some(isShellKey) ? { ...press, key } : press;
  }

  protected override onKey({ key }: KeyPress, sim: Sim): boolean {
    const keys = mapKey(this.#keymap, sim, key).filter((mapped) => !BROWSER_KEYS.test(mapped));
    const taken = keys.map((mapped) => this.act({ kind: 'key', key: mapped }).ok && (this.run?.sim.handled ?? true));
    // The shell's own keys mean only what the mode and the keymap say.
    return taken.includes(true) || isShellKey(key);
  }

  protected override onJump(sim: Sim, cause: Jump): void {
    this.feedback.reset(sim);
    if (cause === 'seek') return;
    this.quitRun = undefined;
    this.#clearedKeys = 0;
  }

  protected override onStep(sim: Sim, action: SudokuAction): void {
    if (action.kind === 'advance') return;
    const hinted = this.feedback.follow(sim);
    this.reportScore(sim.reason ?? (hinted ? 'hint' : 'keystroke'));
    if (sim.request && !this.viewer) this.#carryOut(sim.request, sim.definition);
  }

  protected override onEnd({ outcome }: Summary, run: Run<SudokuTypes>): void {
    if (outcome === 'abandoned') this.quitRun = { run, info: this.info! };
  }

  #carryOut(request: SudokuRequest, { puzzle, difficulty, technique }: SudokuDefinition): void {
    const { feedback, t } = this;
    const { kind } = request;
    if (kind === 'pause' || kind === 'write-quit') this.pause('player');
    else if (kind === 'quit') this.quit('player');
    else if (kind === 'help') this.openScreen('help');
    else if (kind === 'edit') this.playPuzzle(request.puzzle);
    else if (kind === 'share') void this.copy(puzzle).then((copied) => feedback.tell(copied ? t('copied') : puzzle));
    else if (kind === 'write') {
      this.keep();
      feedback.tell(t(this.store.lasts ? 'saved' : 'not_saved'));
    } else if (kind === 'new') {
      const wanted = request.technique ?? (request.difficulty ? undefined : technique);
      void this.startWith({ ...OWN_PUZZLE, difficulty: request.difficulty ?? difficulty, technique: wanted });
    } else if (kind === 'set') {
      for (const [name, value] of Object.entries(request.settings)) {
        this.setSetting(name, value === 'toggle' ? !this.isOn(name as Setting) : value);
      }
    }
  }

  override hostConnected(): void {
    super.hostConnected();
    // Outside a text field, a browser sends a paste to wherever its selection is.
    this.scope.listen(this.host.ownerDocument, 'paste', (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData('text');
      const target = event.composedPath()[0] as HTMLElement;
      if (!text || !this.presence.focused || target.isContentEditable || target.matches?.('input,textarea')) return;
      if (this.status === 'waiting' && !this.isFixed('puzzle')) this.playPuzzle(text);
      else if (!this.act({ kind: 'paste', text }).ok) return;
      event.preventDefault();
    });
  }

  override hostUpdated(): void {
    super.hostUpdated();
    const hook = this.inputs.values.platformHook as PlatformHook | undefined;
    if (!hook || this.#hooked) return;
    this.#hooked = true;
    // Apart from the render, so that a hook which throws cannot break it.
    queueMicrotask(() => hook(this));
  }
}
