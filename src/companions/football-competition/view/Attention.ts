/** Keeps the focus and the scroll where the visitor expects them, while renders replace what they were on. */
export class Attention {
  #focused: Element | null = null;
  #opener: Element | null = null;
  /** The parts of the button that was last pressed on the card, which is likely to be wanted again. */
  #pressed?: string | null;
  #scene?: string;

  beforeRender(root: ShadowRoot): void {
    this.#focused = root.activeElement;
  }

  /** `scene` names what the panel shows. */
  afterRender(root: ShadowRoot, scene: string): void {
    this.#keepFocus(root);
    const panel = root.querySelector('.panel');
    if (!panel?.clientHeight || scene === this.#scene) return;
    this.#scene = scene;
    panel.scrollTo(0, 0);
    const target = panel.querySelector('[data-current]')?.getBoundingClientRect();
    const room = panel.getBoundingClientRect();
    // Unlike `scrollIntoView`, this leaves the page where it is. A narrow bracket shows the round before, whole, on the left.
    if (target)
      panel.scrollTo(target.right - room.x - panel.clientWidth, target.y - room.y - (room.height - target.height) / 2);
  }

  #keepFocus(root: ShadowRoot): void {
    const before = this.#focused;
    const sheet = root.querySelector<HTMLElement>('.sheet');
    const card = root.querySelector<HTMLElement>('.next');
    if (!before || !card) return;
    const focus = (element?: Element | null) => (element as HTMLElement | undefined)?.focus({ preventScroll: true });
    if (sheet) {
      this.#opener ??= before;
      if (!sheet.contains(root.activeElement)) focus(sheet);
      return;
    }
    const opener = this.#opener;
    this.#opener = null;
    if (!before.isConnected) {
      if (!before.matches('[part~=cancel-button]')) this.#pressed = opener ? null : before.getAttribute('part');
      focus(opener?.isConnected ? opener : card);
    }
    if (root.activeElement !== card) return;
    focus([...card.querySelectorAll('button')].find((button) => button.getAttribute('part') === this.#pressed));
  }
}
