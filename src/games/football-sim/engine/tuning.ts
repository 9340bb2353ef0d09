/**
 * The dials that a definition stores, so that a release may turn them without a new version of the rules. Every other
 * number stands beside the model that it tunes, and is part of the rules.
 */
export type Tuning = {
  /** How far a kick strays for each unit that it travels, as a standard deviation. */
  passError: number;
  loftError: number;
  shotError: number;
  /** The skill that 30 points of rating are worth. */
  skillWeight: number;
};
