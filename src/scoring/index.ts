export { breakCombo, doBreak, tick, windowLeft, type ComboBreak } from './combo.js';
export { config, type RemoteConfig, type ScoringConfig, type ScoringOptions } from './config.js';
export { multiplierFor, stepProgress, threshold, topMultiplier, type StepProgress } from './multipliers.js';
export { newPlayer, note, type BreakdownRow, type Player } from './player.js';
export { add, award, bonus, type Added, type AddOptions, type Bonus } from './points.js';
export { rank } from './rank.js';
export { rate, type Grade, type Rating, type RatingKind, type StarLines, type Targets } from './rate.js';
export { checkRemote, type Bucket, type RemoteCheck } from './remote.js';
export { deepCopy, num } from './values.js';
