/** What one version of the rules has. Rules 1 are the frozen engine in `v1/`, and are not in the table. */
export interface Features {
  /** The options `manage`, `clubs` and `scenario`, and a manager's orders. A person's side makes no change unasked. */
  managers: boolean;
  /** The computer changes its tactics and formation to chase a match or to protect a lead. */
  computerManages: boolean;
  /** Defenders and midfielders make the play, and forwards get the ball near goal. */
  buildsFromBack: boolean;
  /** Every formation attacks with width, and has somebody in front of its defence. */
  balancedShapes: boolean;
  /** Directness trades passes for ground, in a played match too. */
  directPlay: boolean;
  /** Each way of defending suits one way of passing against it, and troubles the other. A press leaves room behind. */
  tacticsHavePrices: boolean;
  /** Tired players mark and tackle worse, and sides take more risks as time runs out. */
  opensUpLate: boolean;
  /** A substitute plays above himself against tired opponents. */
  freshLegs: boolean;
  /** A person who keeps the ball loses control of it sooner. */
  shortDribbles: boolean;
  /** A goal's event says when in the replay it is. */
  timesGoals: boolean;
}

export const VERSIONS = {
  2: {
    managers: false,
    computerManages: false,
    buildsFromBack: false,
    balancedShapes: false,
    directPlay: false,
    tacticsHavePrices: false,
    opensUpLate: false,
    freshLegs: false,
    shortDribbles: false,
    timesGoals: false,
  },
  3: {
    managers: true,
    computerManages: true,
    buildsFromBack: true,
    balancedShapes: true,
    directPlay: true,
    tacticsHavePrices: true,
    opensUpLate: true,
    freshLegs: true,
    shortDribbles: true,
    timesGoals: true,
  },
} satisfies Record<number, Features>;

export type Version = keyof typeof VERSIONS;

export const LATEST: Version = 3;
