// The parent's end: it gives each frame of embed.html its height, fires its events, and passes commands to it.
import { COMMANDS, PROTOCOL, send, type CommandMessage, type FrameMessage } from './messages.js';

interface Call {
  frame: HTMLIFrameElement;
  /** Until the frame has said that it is ready. */
  unsent?: CommandMessage;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const calls = new Map<unknown, Call>();
let lastId = 0;

/** The page opts a frame in by its address, so that no other frame can pose as a game. */
const isLinked = (frame: HTMLIFrameElement): boolean => /[?&]game=/i.test(frame.src) && /[?&]origin=/i.test(frame.src);

const linkedFrames = (): HTMLIFrameElement[] => [...document.querySelectorAll('iframe')].filter(isLinked);

/** A frame that is still loading has another origin, and the greeting holds nothing. */
function greet({ contentWindow }: HTMLIFrameElement): void {
  if (contentWindow) send(contentWindow, '*', { type: 'hello' });
}

function sendCalls(frame: HTMLIFrameElement, origin: string): void {
  for (const call of calls.values()) {
    if (call.frame !== frame || !call.unsent) continue;
    send(frame.contentWindow!, origin, call.unsent);
    call.unsent = undefined;
  }
}

function receive({ source, origin, data }: MessageEvent): void {
  if (data?.protocol !== PROTOCOL) return;
  const frame = linkedFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame || new URL(frame.src).origin !== origin) return;
  const message: FrameMessage = data;
  if (message.type === 'ready') sendCalls(frame, origin);
  if (message.type === 'height') frame.style.height = `min(${message.height}px, 100svh)`;
  if (message.type === 'event' && message.name.startsWith('game-')) {
    frame.dispatchEvent(new CustomEvent(message.name, { detail: message.detail, bubbles: true, composed: true }));
  }
  if (message.type === 'reply') {
    const call = calls.get(message.id);
    if (call?.frame !== frame) return;
    calls.delete(message.id);
    if (message.error) call.reject(new Error(message.error));
    else call.resolve(message.result);
  }
}

/** The game in a frame, as an object with its commands. Each waits for the game, and resolves to what it returned. */
function connect(frame: HTMLIFrameElement) {
  if (!linkedFrames().includes(frame)) throw new Error('connect() needs an iframe whose src has game= and origin=');
  const command = (type: CommandMessage['type']) => (data?: unknown) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      // A command that serves as a listener is handed an event, which cannot be posted.
      const unsent = { type, id, data: typeof data === 'string' ? data : undefined };
      calls.set(id, { frame, unsent, resolve, reject });
      greet(frame);
    });
  return Object.fromEntries(COMMANDS.map((type) => [type, command(type)]));
}

// A second copy would fire every event twice.
if (!('ArcadeEmbed' in globalThis)) {
  Object.assign(globalThis, { ArcadeEmbed: { connect } });
  addEventListener('message', receive);
  linkedFrames().forEach(greet);
}
