type Listeners<Events> = { [Type in keyof Events]?: Set<(...detail: Events[Type] & unknown[]) => void> };

/** How an earlier part of the kernel tells the later ones, the features and the game. `Events` has each one's arguments. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: Listeners<Events> = {};

  on<Type extends keyof Events>(type: Type, listener: (...detail: Events[Type]) => void, signal?: AbortSignal): void {
    addUntil((this.#listeners[type] ??= new Set()), listener, signal);
  }

  protected emit<Type extends keyof Events>(type: Type, ...detail: Events[Type]): void {
    for (const listener of this.#listeners[type] ?? []) listener(...detail);
  }
}

/** Keeps an item in a set until `signal` aborts. */
export function addUntil<Item>(set: Set<Item>, item: Item, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  set.add(item);
  signal?.addEventListener('abort', () => set.delete(item), { once: true });
}
