// What a designer writes: a board and its rules. Times are in seconds, and lengths in cells.

/** Why a frog was lost. */
export type FroggerCause = ArcadeCause | 'crack' | 'storm';

/** The causes that every course has words for. */
export type ArcadeCause =
  'vehicle' | 'water' | 'dive' | 'drift' | 'miss' | 'occupied' | 'threat' | 'bite' | 'hazard' | 'timeout';

/** `block` refuses a sideways hop off the field; `open` lets it happen. */
export type FroggerEdges = 'block' | 'open';

/** One value, or one for each difficulty. */
export type FroggerTuned<T> = T | { easy: T; medium: T; hard: T };

/** A cycle of four phases. */
export type FroggerDive = {
  /** Up and safe. The `turtleSurface` option unless set. */
  surface?: number;
  /** Visibly sinking, and still safe. 0.75 unless set. */
  warning?: number;
  /** Under water or, for jaws, open. The `turtleUnderwater` option unless set. */
  submerged?: number;
  /** On the way up, and not yet a footing. 0.35 unless set. */
  rising?: number;
  /** Where in the cycle the lane's first diver starts. The others follow at even intervals. */
  offset?: number;
  /** The speed of the whole cycle, 0.25 to 4. */
  pace?: number;
};

/** A template for pieces. From a list, each piece draws one value by seed. */
export type FroggerPiece = { kind: string | string[]; length: number | number[] };

export type FroggerLane = {
  /** Unique, lowercase, up to 24 characters. `road-<row>`, `river-<row>` or `hazard-<n>` unless set. */
  id?: string;
  direction: 'left' | 'right';
  /** Cells a second on level 1 at medium difficulty, 0 to 30. */
  speed: number;
  /** 1 to 16 templates, which take turns. */
  pieces: FroggerPiece[];
  /** 0 to 64 pieces, or a range to draw from. One for each template unless set. */
  count?: FroggerTuned<number | [number, number]>;
  /** The least room between pieces or convoys. 1 unless set. */
  gap?: FroggerTuned<number>;
  /** Pieces in a convoy. */
  group?: number;
  /** The room inside a convoy. The gap unless set. */
  spacing?: number;
  /** How many of the pieces have the `dive` cycle. */
  divers?: number | 'all';
  dive?: FroggerDive;
  /** Turns one piece into another kind, from a level on, while `rules.hazards` is true. */
  swap?: { from: number; kind: string; dive?: FroggerDive };
};

export type FroggerSafeRow = { kind: 'safe'; name?: string; edges?: FroggerEdges };

/** On a road the pieces kill; on a river they are the only footing. */
export type FroggerLaneRow = { kind: 'road' | 'river'; name?: string; edges?: FroggerEdges; lane: FroggerLane };

/** A road whose pieces keep to a timetable, and which has a signal that announces each of them. */
export type FroggerRailRow = Omit<FroggerLaneRow, 'kind'> & {
  kind: 'rail';
  /** From one train to the next, 2 to 60. 6 unless set. */
  every?: number;
  /** How long before a train comes into view the signal shows, 0.5 to 10. 1.5 unless set. */
  warning?: number;
  /** When the first train comes into view. By seed unless set. */
  offset?: number;
};

/** A road whose traffic queues at a red light, and leaves a crossing clear. */
export type FroggerStreetRow = Omit<FroggerLaneRow, 'kind'> & {
  kind: 'street';
  /** The centre of the crossing. The middle unless set. */
  crossing?: number;
  /** 2 to 30. 5 unless set. */
  green?: number;
  /** 1 to 30. 3 unless set. */
  red?: number;
  /** When the light first turns red. 0 unless set. */
  offset?: number;
};

/** A river whose pieces break under a frog that stays where it landed. */
export type FroggerIceRow = Omit<FroggerLaneRow, 'kind'> & {
  kind: 'ice';
  /** For how long a piece holds, 0.5 to 10. 2 unless set. */
  holds?: number;
};

/** A river that flows one way and then the other. */
export type FroggerTideRow = Omit<FroggerLaneRow, 'kind'> & {
  kind: 'tide';
  /** From one turn to the next, 2 to 60. 4 unless set. */
  turn?: number;
  /** How long ago, at the start, it began to flow in the lane's direction. 0 unless set. */
  offset?: number;
};

/** Any row that has a lane. */
export type FroggerMovingRow = FroggerLaneRow | FroggerRailRow | FroggerStreetRow | FroggerIceRow | FroggerTideRow;

/** Chooses a board's scenery and sounds. */
export type FroggerPlace = 'town' | 'railway' | 'harbour' | 'winter';

export type FroggerHomeRow = {
  kind: 'home';
  name?: string;
  /** The centres of 1 to 16 bays. */
  bays: number[];
  /** What grows between them. `bush` unless set. */
  between?: string;
};

export type FroggerRow = FroggerSafeRow | FroggerMovingRow | FroggerHomeRow;

/** How a kind of piece differs from the others in its role. */
export type FroggerKind = {
  /** How many bodies are drawn along one piece, 1 to 8. */
  parts?: number;
  /** With `dive` the cycle takes the piece under water; with `jaws` it opens the mouth instead. */
  cycle?: 'dive' | 'jaws';
  /** An end that bites. */
  mouth?: { length: number; end: 'front' | 'back' | 'left' | 'right' };
  /** Makes a hazard harmless apart from its mouth, and a footing on a river. */
  ride?: boolean;
  /** What to say when this kind kills. */
  message?: string;
};

/** A lane of hazards across any row but the first and the last, while `rules.hazards` is true. */
export type FroggerOverlay = { row: number; from?: number; lane: FroggerLane };

export type FroggerBoard = {
  name?: string;
  place?: FroggerPlace;
  /** 4 to 64. */
  width: number;
  /** The centre of a new frog. The middle unless set. */
  start?: number;
  /** 3 to 30 rows, from a safe one at the bottom to home at the top. */
  rows: FroggerRow[];
  kinds?: Record<string, FroggerKind>;
  hazards?: FroggerOverlay[];
  /** A bonus in an empty bay, for the first `active` seconds of each `period`. */
  fly?: { kinds?: string[]; period: number; active: number } | null;
  /** A threat in an empty bay, for the last `active` seconds of each `period`, while `rules.hazards` is true. */
  homeCroc?: { kind?: string; from?: number; period: number; active: number } | null;
  /** A passenger on one piece of a river lane, for the first `active` seconds of each `period`. */
  lady?: { lane: string; kind?: string; period: number; active: number } | null;
  messages?: Partial<Record<FroggerCause, string>>;
};

export type FroggerScore = {
  /** For a safe landing. */
  hop: number;
  /** Pays `hop` only for a row that is new to this frog. */
  forwardOnly: boolean;
  bay: number;
  /** For each whole second on the timer as a bay fills. */
  second: number;
  fly: number;
  lady: number;
  /** For the last bay of a level. */
  clear: number;
};

export type FroggerRules = {
  /** How much of the frog needs a footing. */
  support: 'footprint' | 'centre';
  /** How far past a side the frog may stick out, 0 to 2. */
  drift: number;
  /** How far from a bay's centre a landing still counts, 0 to 1.5. */
  bayTolerance: number;
  /** The harmless part at each end of a vehicle, 0 to 1. */
  vehicleInset: number;
  /** Half of the frog's width, 0.1 to 0.45. */
  radius: number;
  /** 0.1 to 0.4, in steps of 0.01. */
  hopSeconds: number;
  /** Keeps a hop made in mid-air for the landing. */
  bufferHops: boolean;
  /** A hop keeps the motion of the piece that it left. */
  hopCarry: boolean;
  /** `attempt` refills the timer for each new frog, and `life` only after a death. */
  timer: 'attempt' | 'life';
  /** Each filled bay multiplies lane speeds by one plus this, 0 to 1. */
  homeSpeedUp: number;
  /** The part of their speed that lanes gain with each level of a cycle, 0 to 0.5. */
  levelSpeedUp: number;
  /** 1 to 99. */
  levelCycle: number;
  /** The level whose last bay wins the game, 1 to 99. */
  levels: number;
  /** Whether swaps, overlays and bay threats appear. */
  hazards: boolean;
  /** The score that earns the one extra life; 0 for none. */
  extraLife: number;
  score: FroggerScore;
};

export type FroggerRulesInput = Partial<Omit<FroggerRules, 'score'>> & { score?: Partial<FroggerScore> };

export type FroggerPreset = { board: FroggerBoard; rules: FroggerRulesInput };

export type FroggerTourBoard = FroggerPreset & { name: string };
