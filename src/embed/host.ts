// The parent's end: it gives each frame of embed.html its height, fires its events, and passes commands to it.
import type { GameBeforeStartDetail } from '../shell/kernel/page/events.js';
import { COMMANDS, PROTOCOL, send, type CommandMessage, type FrameMessage } from './messages.js';
import { askPage } from './startRelay.js';

interface Call {
  frame: HTMLIFrameElement;
  /** Until the frame has said that it is ready. */
  unsent?: CommandMessage;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A frame says that it is ready before it has loaded, so this only allows for a slow message. */
const ANSWER_MS = 5000;

const calls = new Map<unknown, Call>();
let lastId = 0;
/** By a frame's address: why it cannot be reached, or `null` once it has answered. */
const faults = new Map<string, string | null>();

/** The page opts a frame in by its address, so that no other frame can pose as a game. */
const isLinked = (frame: HTMLIFrameElement): boolean => /[?&]game=/i.test(frame.src) && /[?&]origin=/i.test(frame.src);

const linkedFrames = (): HTMLIFrameElement[] => [...document.querySelectorAll('iframe')].filter(isLinked);

/** A frame that is still loading has another origin, and the greeting holds nothing. */
function greet({ contentWindow }: HTMLIFrameElement): void {
  if (contentWindow) send(contentWindow, '*', { type: 'hello' });
}

function fire(frame: HTMLIFrameElement, type: string, detail: object): void {
  frame.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

function sendCalls(frame: HTMLIFrameElement, origin: string): void {
  for (const call of calls.values()) {
    if (call.frame !== frame || !call.unsent) continue;
    send(frame.contentWindow!, origin, call.unsent);
    call.unsent = undefined;
  }
}

/** Tells the page once, and refuses every command that waits for the frame. */
function fail(frame: HTMLIFrameElement, message: string): void {
  if (faults.get(frame.src) !== message) {
    faults.set(frame.src, message);
    console.warn(message);
    fire(frame, 'game-error', { game: 'embed', run: null, seed: null, field: 'src', message });
  }
  for (const [id, call] of calls) {
    if (call.frame !== frame) continue;
    calls.delete(id);
    call.reject(new Error(message));
  }
}

function onLoad({ target }: Event): void {
  const frame = linkedFrames().find((each) => each === target);
  if (!frame) return;
  const { src } = frame;
  setTimeout(() => {
    if (frame.src !== src || faults.has(src)) return;
    fail(frame, `src: the frame does not answer; it must lead to embed.html with origin=${location.origin}`);
  }, ANSWER_MS);
}

/** A bare domain and its `www` have one owner. */
const withoutWww = (origin: string): string => origin.replace('//www.', '//');

function receive({ source, origin, data }: MessageEvent): void {
  if (data?.protocol !== PROTOCOL) return;
  const frame = linkedFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame) return;
  const message: FrameMessage = data;
  // The game can be played at any origin, but players' data and events are exchanged only with the one that was named.
  if (message.type === 'height') frame.style.height = `min(${message.height}px, 100svh)`;
  if (withoutWww(new URL(frame.src).origin) !== withoutWww(origin)) {
    if (message.type === 'ready') fail(frame, `src: it redirects to ${origin}; use that origin in the frame's src`);
    return;
  }
  if (message.type === 'ready') {
    faults.set(frame.src, null);
    send(frame.contentWindow!, origin, { type: 'gate' });
    sendCalls(frame, origin);
  }
  if (message.type === 'event' && message.name === 'game-before-start') {
    askPage(frame, message.detail as GameBeforeStartDetail, (answer) => {
      if (frame.contentWindow) send(frame.contentWindow, origin, { type: 'answer', id: message.id, ...answer });
    });
  } else if (message.type === 'event' && message.name.startsWith('game-')) fire(frame, message.name, message.detail);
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
      const fault = faults.get(frame.src);
      if (fault) fail(frame, fault);
      greet(frame);
    });
  return Object.fromEntries(COMMANDS.map((type) => [type, command(type)]));
}

// A second copy would fire every event twice.
if (!('ArcadeEmbed' in globalThis)) {
  Object.assign(globalThis, { ArcadeEmbed: { connect } });
  addEventListener('message', receive);
  document.addEventListener('load', onLoad, { capture: true });
  linkedFrames().forEach(greet);
}
