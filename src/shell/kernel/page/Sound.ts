import type { Host, Part } from '../page/host.js';
import type { Code } from './Code.js';
import { windowOf } from './host.js';
import type { Tone } from './synthesiser.js';

const MIDDLE_C_HZ = 262;
const SEMITONES_IN_OCTAVE = 12;
/** How many beats each note of a tune rings for. */
const RING_BEATS = 2.5;

/** Notes in a row, as semitones from middle C. */
export const tune = (semitones: readonly number[], beatMs = 90): Tone[] =>
  semitones.map((semitone, i) => [
    MIDDLE_C_HZ * 2 ** (semitone / SEMITONES_IN_OCTAVE),
    i * beatMs,
    beatMs * RING_BEATS,
  ]);

export const WIN_TUNE = tune([7, 12, 16, 19, 24]);
export const LOSS_TUNE = tune([7, 3, 0, -5], 150);

const loadSynthesiser = () => import('./synthesiser.js');

/** Synthesised sound. There is no `AudioContext` until a gesture allows one, and none once the host has left. */
export class Sound implements Part {
  readonly #host: Host;
  readonly #settings: { readonly soundOn: boolean };
  readonly #code: Code;
  #context?: AudioContext;

  constructor(host: Host, code: Code, settings: { readonly soundOn: boolean }) {
    this.#host = host;
    this.#code = code;
    this.#settings = settings;
  }

  hostConnected(signal: AbortSignal): void {
    // iOS resumes audio only inside a gesture.
    const onGesture = (event: Event) => {
      if (event.isTrusted && this.#settings.soundOn) this.#wake();
    };
    for (const type of ['keydown', 'click', 'touchend']) this.#host.addEventListener(type, onGesture, { signal });
  }

  hostUpdate(): void {
    if (this.#settings.soundOn) this.#code.get(loadSynthesiser);
  }

  hostDisconnected(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  play(tones: readonly Tone[]): void {
    if (!this.#settings.soundOn || !this.#host.isConnected) return;
    // Where the browser can say that there has been a gesture, one anywhere on the page will do.
    if (windowOf(this.#host).navigator.userActivation) this.#wake();
    // Notes given to a suspended context would all sound at once later.
    if (this.#context?.state !== 'running') return;
    for (const tone of tones) this.#code.get(loadSynthesiser)?.playTone(this.#context, tone);
  }

  #wake(): void {
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }
}
