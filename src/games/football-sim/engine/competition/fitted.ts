// Written by scripts/calibration/fitOdds.ts, from the engine's matches on seeds 0 to 899.
export const FITTED = { logGoals: [0.3856, 0.1845, -0.0188, -0.0008], drawWeight: 1.1329 };
