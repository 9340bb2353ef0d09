/** The screens that lie over the status's own, such as the help, and where Back leads from each. */
export class Screens {
  #stack: string[] = [];
  /** The screens that a replay was opened from. */
  #behindReplay?: string[];
  #resumesOnClose = false;
  #question?: string;

  /** The screen on top, if any. */
  get current(): string | undefined {
    return this.#stack.at(-1);
  }

  /** The confirmation that the screen on top is waiting for, if any. */
  get question(): string | undefined {
    return this.#question;
  }

  ask(question: string): void {
    this.#question = question;
  }

  /** With `interrupts`, the game was running, and goes on when the last screen closes. */
  open(screen: string, interrupts = false): void {
    this.#question = undefined;
    this.#stack = [...this.#stack.filter((open) => open !== screen), screen];
    this.#resumesOnClose ||= interrupts;
  }

  /** Withdraws the question, or else closes the screen on top. Returns whether the game should now go on. */
  close(): boolean {
    if (this.#question === undefined) this.#stack.pop();
    this.#question = undefined;
    if (this.#stack.length) return false;
    const resumes = this.#resumesOnClose;
    this.#resumesOnClose = false;
    return resumes;
  }

  /** Somebody has paused on purpose, which closing a screen must not undo. */
  stayPaused(): void {
    this.#resumesOnClose = false;
  }

  closeAll(): void {
    this.#question = undefined;
    this.#stack = [];
    this.#behindReplay = undefined;
    this.#resumesOnClose = false;
  }

  /** Puts the screens away for a replay. A second replay returns to where the first was opened. */
  hideForReplay(): void {
    const behind = this.#behindReplay ?? this.#stack;
    this.closeAll();
    this.#behindReplay = behind;
  }

  showAfterReplay(): void {
    this.#stack = this.#behindReplay ?? [];
    this.#behindReplay = undefined;
  }
}
