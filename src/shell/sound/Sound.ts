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

/** Notes in a row, as semitones from middle C. */
export const tune = (semitones: readonly number[], beatMs = 90): Tone[] =>
  semitones.map((semitone, i) => [262 * 2 ** (semitone / 12), i * beatMs, beatMs * 2.5]);

export const WIN_TUNE = tune([7, 12, 16, 19, 24]);
export const LOSS_TUNE = tune([7, 3, 0, -5], 150);

/** Synthesised sound. There is no `AudioContext` until a gesture allows one, and none once the host has left. */
export class Sound {
  #context?: AudioContext;
  #noise?: AudioBuffer;

  /** Call from a gesture: iOS resumes audio only inside one. */
  wake(): void {
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  play(tones: readonly Tone[]): void {
    const context = this.#context;
    // Notes given to a suspended context would all sound at once later.
    if (context?.state !== 'running') return;
    for (const [pitch, delay, length, wave = 'triangle', slideTo = pitch, volume = 1] of tones) {
      const start = context.currentTime + delay / 1000;
      const end = start + length / 1000;
      const source =
        wave === 'noise'
          ? new AudioBufferSourceNode(context, { buffer: (this.#noise ??= noiseOf(context)), loop: true })
          : new OscillatorNode(context, { type: wave });
      const voice =
        source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
      (voice as OscillatorNode).frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
      const envelope = context.createGain();
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(0.12 * volume, start + length / 12_000)
        .exponentialRampToValueAtTime(0.001, end);
      voice.connect(envelope).connect(context.destination);
      source.start(start);
      source.stop(end);
    }
  }

  close(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }
}

function noiseOf(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
  return buffer;
}
