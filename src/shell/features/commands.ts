import type { StatusReason } from '../kernel/page/events.js';
import type { Ending } from '../kernel/session/Recorder.js';

export interface WatchOptions {
  /** Whose run it is. */
  name?: string;
  /** The stretch to play, in milliseconds of the game's clock. */
  from?: number;
  to?: number;
}

/** How the promises that hold a start have settled: with nothing, or with one's rejection. */
export type GateOutcome = { error: unknown } | undefined;

/** What can be asked of a game that only a feature can do. Each resolves to whether it was done. */
export interface FeatureCommands {
  watch(replay: unknown, options: WatchOptions, reason: StatusReason): Promise<boolean>;
  race(replay: unknown, name: unknown, reason: StatusReason): Promise<boolean>;
  /** Hands a line, and a link to a stretch of a run, to the share sheet or the clipboard. */
  shareClip(ending: Ending, line: string, clip: WatchOptions): Promise<boolean>;
  importData(text: unknown): Promise<boolean>;
  holdStart(outcome: Promise<GateOutcome>): Promise<boolean>;
  toggleFullscreen(): Promise<boolean>;
}

/** The features, for those who must work without any of them. */
export interface FeatureAccess {
  /** Whether what the first screen needs has come, or failed to. */
  readonly hasSettled: boolean;
  hasScreen(screen: string): boolean;
  call<Name extends keyof FeatureCommands>(name: Name, ...args: Parameters<FeatureCommands[Name]>): Promise<boolean>;
}
