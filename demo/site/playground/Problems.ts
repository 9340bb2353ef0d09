import type { Game } from '../games.js';

/** Why a game refuses its inputs, by attribute. */
export class Problems {
  readonly #messages = new Map<string, string>();

  constructor(
    private readonly game: Game,
    private readonly onChange: () => void,
  ) {
    game.addEventListener('game-error', (event) => {
      const { field, message } = (event as CustomEvent<{ field: string; message: string }>).detail;
      if (game.hasAttribute(field)) this.#messages.set(field, message);
      onChange();
    });
  }

  get first(): string | undefined {
    return [...this.#messages.values()][0];
  }

  of(name: string): string | undefined {
    return this.#messages.get(name);
  }

  /** Call it when an attribute has changed. */
  async recheck(name: string): Promise<void> {
    const { game } = this;
    const problem = this.#messages.get(name);
    this.#messages.delete(name);
    await game.updateComplete;
    // The game reports a message once, and fixing one input can settle its clash with another.
    const shown = game.shadowRoot?.querySelector('[part~=error]')?.textContent;
    if (problem && shown === problem) this.#messages.set(name, problem);
    if (!shown && game.status === 'waiting') this.#messages.clear();
    this.onChange();
  }
}
