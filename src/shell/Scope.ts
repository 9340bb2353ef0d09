/** Everything that one connection to a page has set up, so that one call takes it all down. */
export class Scope {
  #undo: (() => void)[] = [];

  add(undo: () => void): void {
    this.#undo.push(undo);
  }

  listen<E extends Event>(target: EventTarget, type: string, listener: (event: E) => void): void {
    target.addEventListener(type, listener as EventListener);
    this.add(() => target.removeEventListener(type, listener as EventListener));
  }

  close(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }
}

/** The element may have been moved into an iframe, whose window is not the one that ran this script. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;
