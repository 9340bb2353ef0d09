import { CLASSIC_PITCH } from './classic/pitch.js';
import { REALISTIC_PITCH } from './realistic/pitch.js';
import type { Tuning } from './tuning.js';
import type { Pitch, Preset } from './types.js';

export const PRESETS: Record<Preset, { pitch: Pitch; tuning: Tuning }> = {
  realistic: {
    pitch: REALISTIC_PITCH,
    tuning: { passError: 0.0635, loftError: 0.0675, shotError: 0.114, skillWeight: 0.42 },
  },
  classic: { pitch: CLASSIC_PITCH, tuning: { passError: 0.048, loftError: 0.064, shotError: 0.28, skillWeight: 0.5 } },
};
