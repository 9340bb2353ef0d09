import { GameController, type GameStatus, type Host } from '../../shell/index.js';
import { keyLogOf, type KeyLogEntry } from './engine/keyLog.js';
import type { SudokuTypes } from './engine/types.js';
import { sudoku } from './game.js';
import { cursorManager, scoreManager, type CursorManager, type ScoreManager } from './managers.js';
import type { SudokuPlay } from './SudokuPlay.js';

export type PlatformHook = (controller: SudokuController) => void;

/** Plays sudoku in any Lit host. `inputs` are those of `<vim-sudoku>`, by their property names. */
export class SudokuController extends GameController<SudokuTypes, SudokuPlay> {
  readonly cursor: CursorManager = cursorManager(this, this.shell);
  readonly scoreManager: ScoreManager = scoreManager(this, this.shell);

  #platformHookCalled = false;
  #clearedKeys = 0;

  constructor(host: Host, inputs: object = {}) {
    super(host, sudoku, inputs);
    this.shell.page.parts.add({ hostUpdated: () => this.#callPlatformHook() });
    this.shell.session.on('open', () => (this.#clearedKeys = 0));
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

  #callPlatformHook(): void {
    const hook = this.shell.inputs.values.platformHook as PlatformHook | undefined;
    if (!hook || this.#platformHookCalled) return;
    this.#platformHookCalled = true;
    // Apart from the render, so that a hook which throws cannot break it.
    queueMicrotask(() => hook(this));
  }
}
