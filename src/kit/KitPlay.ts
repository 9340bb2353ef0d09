import { html, nothing } from 'lit';
import { clockText, scoreStat, stat } from '../shell/index.js';
import type { Content, Control, KeyPress, PadButton, Play, Shell } from '../shell/index.js';
import type { AnyAction, KitTypes } from './engine/types.js';
import type { GameSpec, View } from './spec.js';

/** A gamepad plays as these keys do. */
const PAD_KEYS: Partial<Record<PadButton, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  a: 'Enter',
  b: 'Backspace',
};

/** An author's input and drawing, in one element. */
export class KitPlay<State, Action extends AnyAction, Options extends object> implements Play<
  KitTypes<State, Action, Options>
> {
  readonly #shell: Shell<KitTypes<State, Action, Options>>;
  readonly #spec: GameSpec<State, Action, Options>;

  constructor(shell: Shell<KitTypes<State, Action, Options>>, spec: GameSpec<State, Action, Options>) {
    this.#shell = shell;
    this.#spec = spec;
    shell.session.on('step', ({ state }, { kind }) => {
      const line = kind !== 'advance' && spec.announce?.(state, shell.t);
      if (line) shell.report.narrate(line);
    });
  }

  onKey({ key }: Pick<KeyPress, 'key'>): boolean {
    const action = this.#spec.onKey?.(key, this.#shell.sim!.state);
    if (action) this.#shell.commands.act(action);
    return !!action;
  }

  onPad(button: PadButton): void {
    const key = PAD_KEYS[button];
    if (key) this.onKey({ key });
  }

  stage(): Content {
    const { sim, t, commands, status } = this.#shell;
    if (!sim) return nothing;
    const view: View<State, Action> = {
      state: sim.state,
      t,
      playing: status === 'started',
      act: (action) => commands.act(action),
    };
    return html`<div class="board" part="board">${this.#spec.render(view)}</div>`;
  }

  controls(): Control[] {
    const { t, surroundings } = this.#shell;
    const listed = surroundings.touch ? [] : Object.entries(this.#spec.keys ?? {});
    return listed.map(([keys, text]) => [keys, t(text)]);
  }

  /** The start screen offers a choice of difficulty only in a game that has one. */
  start(): { choices?: Content } {
    return 'difficulty' in this.#shell.game.rules.inputs ? {} : { choices: nothing };
  }

  hud(): Content {
    const { t, sim } = this.#shell;
    return [stat(t, scoreStat(this.#shell)), stat(t, { name: 'time', value: clockText(sim!.ms) })];
  }
}
