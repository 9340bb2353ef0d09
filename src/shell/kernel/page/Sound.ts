import type { Host, Part } from '../page/host.js';

/**
 * One note: pitch in Hz, delay and length in ms, then optionally the wave, a pitch to slide to and a volume.
 * `noise` is a band of hiss around the pitch: a splash, a crowd.
 */
export type Tone = readonly [
  pitch: number,
  delay: number,
  length: number,
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise',
  slideTo?: number,
  volume?: number,
];

const MIDDLE_C_HZ = 262;
const SEMITONES_IN_OCTAVE = 12;
/** How many beats each note of a tune rings for. */
const RING_BEATS = 2.5;
const PEAK_GAIN = 0.12;
/** An exponential ramp cannot reach zero. */
const SILENT_GAIN = 0.001;
/** The part of a note's length in which it swells. */
const ATTACK = 1 / 12;

/** Notes in a row, as semitones from middle C. */
export const tune = (semitones: readonly number[], beatMs = 90): Tone[] =>
  semitones.map((semitone, i) => [
    MIDDLE_C_HZ * 2 ** (semitone / SEMITONES_IN_OCTAVE),
    i * beatMs,
    beatMs * RING_BEATS,
  ]);

export const WIN_TUNE = tune([7, 12, 16, 19, 24]);
export const LOSS_TUNE = tune([7, 3, 0, -5], 150);

/** Synthesised sound. There is no `AudioContext` until a gesture allows one, and none once the host has left. */
export class Sound implements Part {
  readonly #host: Host;
  readonly #settings: { readonly soundOn: boolean };
  #context?: AudioContext;
  #noise?: AudioBuffer;

  constructor(host: Host, settings: { readonly soundOn: boolean }) {
    this.#host = host;
    this.#settings = settings;
  }

  hostConnected(signal: AbortSignal): void {
    // iOS resumes audio only inside a gesture.
    const onGesture = (event: Event) => {
      if (event.isTrusted && this.#settings.soundOn) this.#wake();
    };
    for (const type of ['keydown', 'click', 'touchend']) this.#host.addEventListener(type, onGesture, { signal });
  }

  hostDisconnected(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  play(tones: readonly Tone[]): void {
    if (!this.#settings.soundOn || !this.#host.isConnected) return;
    // Where the browser can say that there has been a gesture, one anywhere on the page will do.
    if (navigator.userActivation) this.#wake();
    // Notes given to a suspended context would all sound at once later.
    if (this.#context?.state !== 'running') return;
    for (const tone of tones) this.#playTone(this.#context, tone);
  }

  #wake(): void {
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  #playTone(context: AudioContext, [pitch, delay, length, wave = 'triangle', slideTo = pitch, volume = 1]: Tone): void {
    const start = context.currentTime + delay / 1000;
    const seconds = length / 1000;
    const end = start + seconds;
    const { source, voice } = this.#voiceOf(context, wave);
    voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
    const envelope = context.createGain();
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(PEAK_GAIN * volume, start + seconds * ATTACK)
      .exponentialRampToValueAtTime(SILENT_GAIN, end);
    voice.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  /** The node that makes the sound, and the one that gives it a pitch. */
  #voiceOf(context: AudioContext, wave: OscillatorType | 'noise') {
    if (wave !== 'noise') {
      const oscillator = new OscillatorNode(context, { type: wave });
      return { source: oscillator, voice: oscillator };
    }
    this.#noise ??= noiseOf(context);
    const source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    const voice = new BiquadFilterNode(context, { type: 'bandpass' });
    source.connect(voice);
    return { source, voice };
  }
}

/** A second of white noise. */
function noiseOf(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return buffer;
}
