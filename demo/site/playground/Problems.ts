import type { Game } from '../games.js';

/** Why a game refuses its inputs, by attribute. */
export class Problems {
  #messages = new Map<string, string>();
  #twin?: Game;

  constructor(
    private readonly game: Game,
    private readonly onChange: () => void,
  ) {
    this.#listenTo(game);
  }

  get first(): string | undefined {
    return [...this.#messages.values()][0];
  }

  of(name: string): string | undefined {
    return this.#messages.get(name);
  }

  /**
   * Call it when attributes have changed. A game reports each fault once and says nothing when it is fixed, and fixing
   * one input can settle its clash with another. So a hidden twin is asked which faults are left.
   */
  recheck(): void {
    if (!this.#messages.size && !this.#twin) return;
    this.#twin?.remove();
    this.#messages = new Map();
    const twin = this.game.cloneNode() as Game;
    twin.hidden = true;
    twin.setAttribute('storage', 'off');
    this.#listenTo(twin);
    this.#twin = twin;
    document.body.append(twin);
    void twin.updateComplete.then(this.onChange);
  }

  #listenTo(source: HTMLElement): void {
    source.addEventListener('game-error', ({ detail: { field, message } }) => {
      if (this.game.hasAttribute(field)) this.#messages.set(field, message);
      this.onChange();
    });
  }
}
