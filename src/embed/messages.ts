// The messages between embed.html and the page that frames it. Pages may speak them without our script, so they last.
import type { GameEventMap } from '../shell/kernel/page/events.js';

/** Tells our messages from whatever else the two windows exchange. */
export const PROTOCOL = 'arcade-elements';

/** The game's methods that the parent may call. */
export const COMMANDS = ['start', 'pause', 'resume', 'quit', 'exportData', 'importData'] as const;

export type Command = (typeof COMMANDS)[number];

export interface CommandMessage {
  type: Command;
  /** Comes back in the reply. */
  id?: unknown;
  /** The text for `importData`. */
  data?: string;
}

/** What the parent makes of a `game-before-start`. Another answer follows `wait`, and `error` is shown to the player. */
export interface StartAnswer {
  result: 'start' | 'stop' | 'wait';
  error?: string;
}

/**
 * `hello` asks for `ready` and the height again, for a parent that may have missed them. With `gate` the parent
 * undertakes to answer each `game-before-start`, which the frame waits for only then.
 */
export type ParentMessage =
  CommandMessage | { type: 'hello' | 'gate' } | ({ type: 'answer'; id: unknown } & StartAnswer);

export type FrameMessage =
  | { type: 'ready' }
  | { type: 'height'; height: number }
  | { type: 'event'; name: keyof GameEventMap; detail: object; id?: number }
  | { type: 'reply'; id: unknown; result?: unknown; error?: string };

export function send(target: Window, origin: string, message: ParentMessage | FrameMessage): void {
  target.postMessage({ protocol: PROTOCOL, ...message }, origin);
}
