const NO_BREAK_SPACE = '\u00a0';

/** The text of the live region, which a screen reader speaks. */
export class Announcer {
  #text = '';
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get text(): string {
    return this.#text;
  }

  announce(text: string): void {
    // A live region is silent when given the same text again.
    this.#text = text === this.#text ? text + NO_BREAK_SPACE : text;
    this.#onChange();
  }
}
