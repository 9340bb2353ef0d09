import { own } from '../../../core/json.js';
import { Slicer, type PadButton, type Part, type Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import { isWatched, longestFrameMs, speedInput } from '../pacing.js';
import { GoalReplay } from './GoalReplay.js';
import { Highlights } from './Highlights.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const SPEED_KEYS: Record<string, 'faster' | 'slower'> = {
  '+': 'faster',
  '=': 'faster',
  ArrowRight: 'faster',
  '-': 'slower',
  ArrowLeft: 'slower',
};

/** The key that does what a gamepad's button does for somebody who is only watching. */
const SPECTATOR_PAD: Partial<Record<PadButton, string>> = { left: '-', right: '+', y: 'e', x: 's', a: ' ' };

/** Above this speed the viewer is in a hurry: a celebration goes no faster, and its replay is short. */
const EASY_SPEED = 2;

const SKIP_STEP_MS = 2000;

/** Decides how fast the match goes by. None of it changes the match. */
export class Director implements Part {
  readonly replay = new GoalReplay();

  readonly #shell: Shell<FootballTypes>;
  readonly #skipper = new Slicer();
  readonly #highlights = new Highlights();
  /** The viewer's choices, which stand until the page sets the input again. */
  readonly #choices: { speed?: number; playback?: string } = {};
  #rate = 1;

  constructor(shell: Shell<FootballTypes>) {
    this.#shell = shell;
    if (shell.sim) this.#reset(shell.sim);
    shell.page.parts.add(this);
    shell.session.on('jump', (sim) => this.#reset(sim));
    shell.session.on('step', (_, action) => action.kind !== 'advance' && this.#highlights.reset());
    shell.clock.on('tick', (realMs) => realMs && this.replay.play(shell.sim!, realMs, this.speed > EASY_SPEED));
    shell.inputs.on('change', (name) => {
      if (name === 'speed' || name === 'playback') this.#choices[name] = undefined;
    });
  }

  hostDisconnected(): void {
    this.#skipper.cancel();
  }

  /** Nobody plays the match on show. */
  get watched(): boolean {
    return isWatched(this.#shell.sim);
  }

  get skipping(): boolean {
    return this.#skipper.busy;
  }

  /** Match time for each unit of real time, as of the last frame. */
  get rate(): number {
    return this.skipping ? Infinity : this.#rate;
  }

  /** A person who plays has no control for it, so a choice made while watching does not count. */
  get speed(): number {
    const chosen = this.watched ? this.#choices.speed : undefined;
    return chosen ?? speedInput(this.#shell);
  }

  get highlights(): boolean {
    const { inputs, sim, session } = this.#shell;
    const playback = this.#choices.playback ?? inputs.values.playback;
    return this.watched && !session.replay?.isClip && (playback ? playback === 'highlights' : !sim!.pitch.walls);
  }

  /** With `around`, the slowest follows the fastest. */
  changeSpeed(way: 'faster' | 'slower', around = false): void {
    const { speed } = this;
    const next = way === 'faster' ? SPEEDS.find((each) => each > speed) : SPEEDS.findLast((each) => each < speed);
    this.#choices.speed = next ?? (around ? SPEEDS[0] : speed);
    this.#shell.host.requestUpdate();
  }

  togglePlayback(): void {
    this.#choices.playback = this.highlights ? 'full' : 'highlights';
    this.#shell.host.requestUpdate();
  }

  /** Ends a goal's replay. Returns whether there was one. */
  skipReplay(): boolean {
    const showing = !!this.replay.sim;
    if (showing) this.replay.end();
    return showing;
  }

  /** Plays the rest of the match in slices. A pause stops it where it is. */
  skipToEnd(): void {
    const shell = this.#shell;
    const { run } = shell;
    function* job() {
      // A listener may have started the next match at the final whistle.
      while (shell.run === run && shell.session.act({ kind: 'advance', ms: SKIP_STEP_MS }).ok) yield 0;
    }
    this.#skipper.run(job(), { onDone: () => shell.host.requestUpdate(), onError: reportError });
  }

  /** Returns whether the key means anything to somebody who is only watching. */
  spectatorKey(key: string, repeat: boolean): boolean {
    const { commands, screens } = this.#shell;
    const way = own(SPEED_KEYS, key);
    if (way) this.changeSpeed(way);
    else if (key === 'e') this.skipToEnd();
    else if (key === 's') screens.open('statistics');
    else if (key !== ' ') return key === 'Escape' && this.skipReplay();
    else if (!repeat && !this.skipReplay()) commands.pause();
    return true;
  }

  spectatorPad(button: PadButton): void {
    this.spectatorKey(SPECTATOR_PAD[button] ?? '', false);
  }

  /** The match time that passes for `dueMs`, to which a replay has already applied its own speed. */
  pace(sim: Sim, dueMs: number): number {
    const { replay } = this;
    if (!dueMs || replay.sim || this.skipping) return 0;
    const viewing = this.#shell.session.replay;
    const speed = viewing?.speed ?? this.speed;
    const ms = viewing ? dueMs : dueMs * speed;
    let scale = 1;
    if (replay.goalMs) scale = Math.min(1, EASY_SPEED / speed, Math.max(0, replay.dueIn(sim)) / ms);
    else if (this.highlights) scale = this.#highlights.pace(sim, ms, longestFrameMs(sim));
    scale = Math.min(scale, longestFrameMs(sim) / ms);
    this.#rate = scale * speed;
    return scale * ms;
  }

  #reset(sim: Sim): void {
    this.#skipper.cancel();
    this.#rate = 1;
    this.replay.reset(sim);
    this.#highlights.reset();
  }
}
