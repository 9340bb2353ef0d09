// Written by scripts/calibration/fitOdds.ts, from the engine's matches on seeds 0 to 1499.
export const FITTED = { logGoals: [0.392, 0.1767, -0.0203, 0.0005], drawWeight: 1.1474 };
