import { refuse, show } from '../../core/InputError.js';
import type { Job } from '../../core/job.js';
import { own, type Fields } from '../../core/json.js';
import type { Run } from '../../core/Run.js';
import type { Summary } from '../../core/types.js';
import type { Rating } from '../../scoring/index.js';
import { GameController } from '../../shell/GameController.js';
import type { Jump } from '../../shell/hooks.js';
import type { KeyPress } from '../../shell/input/keys.js';
import type { Phrase } from '../../shell/locales/text.js';
import type { GameStatus } from '../../shell/page/events.js';
import type { Host } from '../../shell/page/host.js';
import { finishPuzzle } from './carryOver.js';
import { keyLogOf, type KeyLogEntry } from './engine/keyLog.js';
import { keymap, mapKey, type Keymap } from './engine/keymap.js';
import { sudokuRules } from './engine/rules.js';
import { liveScore, sudokuRating } from './engine/score.js';
import type { Sim, SudokuAction, SudokuDefinition, SudokuOptions, SudokuTypes } from './engine/types.js';
import { ghostText, roundTime } from './ghost.js';
import { figures } from './figures.js';
import { helpScrolling } from './helpScrolling.js';
import { KeysOffer } from './KeysOffer.js';
import { levelOf } from './level.js';
import { en } from './locales/en.js';
import { cursorManager, scoreManager, type CursorManager, type ScoreManager } from './managers.js';
import { OwnPuzzle } from './OwnPuzzle.js';
import { plainKeyOf } from './plainKey.js';
import { Printing } from './Printing.js';
import { carryOut } from './requests.js';
import { Setup } from './Setup.js';
import { Feedback } from './view/Feedback.js';

export type PlatformHook = (controller: SudokuController) => void;

const platformHook = (raw: unknown, field: string) =>
  typeof raw === 'function' ? raw : refuse(field, `${show(raw)} is not a function; set it as a property`);

/** Help, find, reload, fullscreen and the like. */
const BROWSER_KEYS = new Set(['F1', 'F3', 'F5', 'F6', 'F7', 'F10', 'F11', 'F12']);
const SHELL_KEYS = new Set(['p', 'q', '?']);

/** The puzzle behind the start screen. Never the one to come, which would give a head start. */
const SCENERY = { seed: 'scenery', removedCells: 44 };

function describe({ definition, grid }: Sim): Phrase[] {
  const blanksOf = (cells: string) => [...cells].filter((cell) => cell === '.').length;
  const total = blanksOf(definition.puzzle);
  return [[levelOf(definition)], ['about_filled', { count: total - blanksOf(grid), total }]];
}

/** Plays sudoku in any Lit host. `inputs` are those of `<vim-sudoku>`, by their property names. */
export class SudokuController extends GameController<SudokuTypes> {
  readonly cursor: CursorManager = cursorManager(this, this.model);
  readonly scoreManager: ScoreManager = scoreManager(this, this.model);
  /** @internal */
  readonly feedback = new Feedback(this.shell);
  /** @internal */
  readonly ownPuzzle = new OwnPuzzle(this.shell, this.feedback);
  /** @internal */
  readonly setup = new Setup(this.shell);
  /** @internal */
  readonly keysOffer = new KeysOffer(this.shell, this.setup, this.feedback);
  /** @internal */
  readonly printing = new Printing(this.shell);
  /** @internal */
  readonly finishPuzzle = (): void => finishPuzzle(this.shell);

  #platformHookCalled = false;
  #clearedKeys = 0;

  constructor(host: Host, inputs: object = {}) {
    super(host, {
      rules: sudokuRules,
      english: en,
      textVariant: () => (this.setup.showsPlain ? 'plain' : undefined),
      realTime: false,
      inputs: { keymap, platformHook },
      takingBackIsAnAid: true,
      completeOptions: (requested) => this.setup.completeOptions(requested),
      ignoresSeed: (options) => this.ignoresSeed(options),
      preview: () => this.preview(),
      recallChoices: (options) => this.recallChoices(options),
      onRefused: (error) => this.onRefused(error),
      onKey: (press, sim) => this.onKey(press, sim),
      commandKeys: ['z', 'y'],
      onPrimary: () => this.ownPuzzle.playAgain(),
      remapKey: (press) => this.remap(press),
      onStep: (sim, action) => this.onStep(sim, action),
      onPlayed: (sim, action) => this.#onPlayed(sim, action),
      onJump: (sim, cause) => this.onJump(sim, cause),
      onEnd: (summary, run) => this.onEnd(summary, run),
      describe,
      ghostText: (ghost, sim) => ghostText(this.shell.t, ghost, sim),
      roundTime,
      figures,
      liveScore: (sim) => this.liveScore(sim),
      rate: (summary, sim) => this.rate(summary, sim),
    });
    this.shell.addPart({ hostUpdated: () => this.#callPlatformHook() });
    this.shell.addPart(helpScrolling(this.model));
    this.configure(inputs);
  }

  get gameStatus(): GameStatus {
    return this.status;
  }

  /** The keys of this run since `clearKeyLog`. */
  get keyLog(): KeyLogEntry[] {
    return keyLogOf(this.shell.run?.log ?? []).slice(this.#clearedKeys);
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
    else if (status === 'started' && this.status === 'paused') this.resume();
    else if (status === 'started') void this.start();
  };

  get #keymap(): Keymap | undefined {
    return this.setup.showsPlain ? undefined : (this.shell.inputs.values.keymap as Keymap | undefined);
  }

  #onPlayed(sim: Sim, action: SudokuAction): void {
    if (action.kind === 'advance') return;
    this.keysOffer.follow(sim, action);
    carryOut(sim, { shell: this.shell, feedback: this.feedback, ownPuzzle: this.ownPuzzle });
  }

  #callPlatformHook(): void {
    const hook = this.shell.inputs.values.platformHook as PlatformHook | undefined;
    if (!hook || this.#platformHookCalled) return;
    this.#platformHookCalled = true;
    // Apart from the render, so that a hook which throws cannot break it.
    queueMicrotask(() => hook(this));
  }

  // Release 1 published these hooks as protected methods, so they stay, and a subclass's overrides are still called.

  /** @deprecated Published by accident. */
  protected ignoresSeed(options: SudokuOptions): boolean {
    return !!options.puzzle;
  }

  /** @deprecated Published by accident. */
  protected preview(): Job<SudokuDefinition> | undefined {
    return this.shell.next.scene ? undefined : sudokuRules.generate(sudokuRules.options(SCENERY));
  }

  /** @deprecated Published by accident. */
  protected recallChoices(options: Fields): void {
    this.setup.recall(options);
  }

  /** @deprecated Published by accident. */
  protected onRefused(error: unknown): void {
    this.ownPuzzle.onRefused(error);
  }

  /** @deprecated Published by accident; use the `keymap` input. */
  protected onKey(press: KeyPress, sim: Sim): boolean {
    const key = sim.definition.keys === 'plain' ? plainKeyOf(press) : press.key;
    // A key that is held down is no answer to a question.
    if (press.repeat && sim.asking) return true;
    if (this.keysOffer.isUp && key === 'Enter') {
      this.keysOffer.accept();
      return true;
    }
    // The shell's own keys mean only what the mode and the keymap say.
    let taken = SHELL_KEYS.has(key);
    for (const mapped of mapKey(this.#keymap, sim, key)) {
      if (BROWSER_KEYS.has(mapped) || !this.act({ kind: 'key', key: mapped }).ok) continue;
      taken ||= this.shell.run?.sim.handled ?? true;
    }
    return taken;
  }

  /** @deprecated Published by accident; use the `keymap` input. */
  protected remap(press: KeyPress): KeyPress {
    // The keys that pause and quit are the same on the pause screen as in play.
    const key = own(this.#keymap, press.key)?.join('') ?? press.key;
    const concernsShell = SHELL_KEYS.has(key) || SHELL_KEYS.has(press.key);
    return this.status === 'paused' && concernsShell ? { ...press, key } : press;
  }

  /** @deprecated Published by accident; listen to `game-score`. */
  protected onStep(sim: Sim, action: SudokuAction): void {
    if (action.kind === 'advance') return;
    const hinted = this.feedback.follow(sim);
    this.shell.report.score(sim.reason ?? (hinted ? 'hint' : 'keystroke'));
  }

  /** @deprecated Published by accident; listen to `game-status`. */
  protected onJump(sim: Sim, cause: Jump): void {
    this.feedback.reset(sim);
    this.keysOffer.reset();
    if (cause !== 'seek') this.#clearedKeys = 0;
    const { t, next } = this.shell;
    const isPasted = cause === 'start' && !sim.keystrokes && !sim.definition.generated && !next.isFixed('puzzle');
    if (isPasted) this.feedback.tell(t('graded', { grade: t(levelOf(sim.definition)) }));
  }

  /** @deprecated Published by accident; listen to `game-over`. */
  protected onEnd(_summary: Summary, _run: Run<SudokuTypes>): void {}

  /** @deprecated Published by accident. */
  protected liveScore(sim: Sim): number {
    return liveScore(sim);
  }

  /** @deprecated Published by accident. */
  protected rate(_summary: Summary, sim: Sim): Rating | null {
    return sudokuRating(sim);
  }
}
