/** What one version of the rules has. */
export interface Features {
  /** The options `grade` and `keys`. */
  gradeAndKeys: boolean;
  /** One hint buys all the reasoning up to a digit, and hearing it again is free. */
  chargesOnce: boolean;
  /** The hint that ends the game must be asked for twice. */
  asksBeforeLastHint: boolean;
  /** An explained step can be applied, and `:notes` leaves out what was ruled out. */
  appliesSteps: boolean;
  /** The action `position`. */
  startsFromPosition: boolean;
  /** `dd`, `ZZ`, `ZQ`, `o`, Ctrl-c, `:x`, `:5`, `:noh` and `:set inv…`. */
  moreVimKeys: boolean;
  /** Every technique explains, and the log holds each step. Where all run out, the digit is a step too. */
  logsSteps: boolean;
  /** Colours, and the lit digit. */
  paints: boolean;
  /** Hints are unlimited with plain keys and on a puzzle from outside, which is scored by its grade. */
  sparesSolvers: boolean;
  /** `puzzle` may hold entries and notes, and `technique` takes the later families. */
  positionsAndFamilies: boolean;
}

export const VERSIONS = {
  1: {
    gradeAndKeys: false,
    chargesOnce: false,
    asksBeforeLastHint: false,
    appliesSteps: false,
    startsFromPosition: false,
    moreVimKeys: false,
    logsSteps: false,
    paints: false,
    sparesSolvers: false,
    positionsAndFamilies: false,
  },
  2: {
    gradeAndKeys: true,
    chargesOnce: true,
    asksBeforeLastHint: true,
    appliesSteps: true,
    startsFromPosition: true,
    moreVimKeys: true,
    logsSteps: false,
    paints: false,
    sparesSolvers: false,
    positionsAndFamilies: false,
  },
  3: {
    gradeAndKeys: true,
    chargesOnce: true,
    asksBeforeLastHint: true,
    appliesSteps: true,
    startsFromPosition: true,
    moreVimKeys: true,
    logsSteps: true,
    paints: true,
    sparesSolvers: true,
    positionsAndFamilies: true,
  },
} satisfies Record<number, Features>;

export type Version = keyof typeof VERSIONS;

export const LATEST: Version = 3;

export const isVersion = (version: number): version is Version => version in VERSIONS;

/** A definition names the rules that made it, except under the first. */
export const featuresOf = ({ rules = 1 }: { rules?: number }): Features => VERSIONS[rules as Version];

/** Whether a row of the key table or the command table exists under these rules. */
export const hasRow = (features: Features, { needs }: { needs?: keyof Features }): boolean => !needs || features[needs];
