import type { GameBeforeStartDetail, GameBeforeStartEvent } from './events.js';

/** `game-before-start` as our own code sees it. */
export interface StartEvent extends GameBeforeStartEvent {
  /** What `waitUntil` was given. */
  readonly waits: unknown[];
  /** Set in a frame: the event is complete only when this has the answer of the page around it. */
  relayed?: Promise<void>;
}

export function beforeStartEvent(detail: GameBeforeStartDetail): StartEvent {
  const event = new CustomEvent('game-before-start', { detail, bubbles: true, composed: true, cancelable: true });
  const waits: unknown[] = [];
  const waitUntil = (promise: unknown) => {
    if (!event.eventPhase) throw new Error('waitUntil() came too late; call it before any await in the listener');
    waits.push(promise);
  };
  return Object.assign(event, { waits, waitUntil });
}
