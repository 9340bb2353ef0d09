// Written by scripts/calibration/scoreModel.ts, from the engine's own matches.
export const FITTED = { logGoals: [0.25, 0.25, 0, 0], drawWeight: 1 };
