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

const PEAK_GAIN = 0.12;
/** An exponential ramp cannot reach zero. */
const SILENT_GAIN = 0.001;
/** The part of a note's length in which it swells. */
const ATTACK = 1 / 12;

let noise: AudioBuffer | undefined;

export function playTone(
  context: AudioContext,
  [pitch, delay, length, wave = 'triangle', slideTo = pitch, volume = 1]: Tone,
): void {
  const start = context.currentTime + delay / 1000;
  const seconds = length / 1000;
  const end = start + seconds;
  const { source, voice } = voiceOf(context, wave);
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
function voiceOf(context: AudioContext, wave: OscillatorType | 'noise') {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, voice: oscillator };
  }
  noise ??= noiseOf(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const voice = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(voice);
  return { source, voice };
}

/** A second of white noise. */
function noiseOf(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return buffer;
}
