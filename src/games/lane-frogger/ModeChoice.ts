import { nothing } from 'lit';
import { chooser, type Content, type Part, type Shell } from '../../shell/index.js';
import type { FroggerMode, FroggerTypes } from './engine/types.js';

const MODES: readonly FroggerMode[] = ['arcade', 'tour', 'endless'];

/** The player's choice of mode. The start screen opens on their last, but `start()` and `autostart` keep to the default. */
export class ModeChoice implements Part {
  readonly #shell: Shell<FroggerTypes>;
  #hasOpened = false;
  /** Whether the choice is only that of an earlier visit. */
  #isRemembered = false;

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
    // A host's own board is an arcade game.
    shell.inputs.on('change', (name) => name === 'board' && this.#choose(undefined));
    shell.session.on('open', () => (this.#isRemembered = false));
  }

  /** That of the run on show, or else of the next. */
  get current(): FroggerMode {
    const { status, sim, next } = this.#shell;
    return ((status === 'waiting' ? next.chosen('mode') : sim?.course.options.mode) ?? 'arcade') as FroggerMode;
  }

  get #isOffered(): boolean {
    const { next } = this.#shell;
    return !next.isFixed('mode') && !next.isFixed('board');
  }

  hostUpdate(): void {
    this.#shell.preferences.textVariant = this.current;
  }

  hostUpdated(): void {
    if (this.#hasOpened) return;
    this.#hasOpened = true;
    const { preferences, inputs } = this.#shell;
    const last = MODES.find((mode) => mode === preferences.get('mode'));
    if (!last || !this.#isOffered || inputs.values.autostart) return;
    this.#choose(last);
    this.#isRemembered = true;
  }

  /** The host is starting a run. */
  dropRemembered(): void {
    this.#hasOpened = true;
    if (this.#isRemembered) this.#choose(undefined);
  }

  render(): Content {
    const { t, preferences, code } = this.#shell;
    const pick = (mode: FroggerMode) => {
      this.#choose(mode);
      preferences.set('mode', mode);
      // What could not be fetched may have been another mode's.
      if (code.failed) code.retry();
    };
    const labels = MODES.map((mode) => [mode, t(`mode_${mode}`)] as const);
    return this.#isOffered ? chooser(t('choose_mode'), labels, this.current, pick, 'mode') : nothing;
  }

  #choose(mode: FroggerMode | undefined): void {
    this.#isRemembered = false;
    this.#shell.next.choose('mode', mode);
  }
}
