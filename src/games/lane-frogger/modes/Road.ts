import { html, nothing } from 'lit';
import type { Job } from '../../../core/job.js';
import { rate, type Rating } from '../../../scoring/index.js';
import { figureTable, note, Slicer, snake, stat } from '../../../shell/index.js';
import type { Content, Ending, Figure, Part, ScreenShare, Shell, Task } from '../../../shell/index.js';
import { drawFor } from '../engine/endless/proof.js';
import { twistOf } from '../engine/endless/settings.js';
import type { FroggerSettings, FroggerState, FroggerTypes } from '../engine/types.js';
import type { Flag } from '../view/places/flags.js';

/** The rows that earn each star. */
const STAR_ROWS = [20, 50, 100];
/** So many stretches are proven before the rules ask for them. */
const STRETCHES_AHEAD = 2;
const SLICE_MS = 4;

/** The shell would count what the next star takes in points, so the result screen says it here. */
export const rateDistance = (rows: number): Rating => ({ ...rate(rows, STAR_ROWS), next: null });

/** Runs a job in tasks that are short enough for no frame to be missed. */
function* betweenFrames(job: Job<unknown>): Task<void> {
  for (;;) {
    yield new Promise((resume) => setTimeout(resume));
    const until = performance.now() + SLICE_MS;
    do if (job.next().done) return;
    while (performance.now() < until);
  }
}

/** The player's runs on the endless road: the stretches to come, the distances to beat, and its share of each screen. */
export class Road implements Part {
  readonly #shell: Shell<FroggerTypes>;
  readonly #prover = new Slicer();
  /** The run and the number of its stretches that the prover last set out from. */
  #proving?: { options: FroggerSettings; laid: number };
  #best?: { run: string; rows: number };

  constructor(shell: Shell<FroggerTypes>) {
    this.#shell = shell;
    shell.page.parts.add(this);
  }

  /** The player's furthest without help, at this difficulty, before the current run. */
  get best(): number {
    const { session, results, run } = this.#shell;
    if (!run || !this.#shell.takesInput) return 0;
    const { id } = session.played!.info;
    if (this.#best?.run !== id) {
      const earlier = results.all.filter(({ stats, assisted, facts, run: other }) => {
        return stats.mode === 'endless' && !assisted && facts?.difficulty === run.options.difficulty && other !== id;
      });
      this.#best = { run: id, rows: earlier.reduce((most, { score }) => Math.max(most, score), 0) };
    }
    return this.#best.rows;
  }

  flags({ journey }: FroggerState): Flag[] {
    const { t, session, takesInput } = this.#shell;
    const race = takesInput ? session.played?.info.race : undefined;
    const earlierFrogs = Math.max(
      0,
      ...journey!.distances.slice(0, this.#shell.status === 'game-over' ? -1 : undefined),
    );
    const flag = (whose: Flag['whose'], row: number, key: string, name?: string): Flag[] =>
      row > 0 ? [{ whose, row, text: `${name || t(key)} ${t.number(row)}` }] : [];
    const { best } = this;
    return [
      ...flag('own', best, 'flag_best'),
      ...flag('own', earlierFrogs === best ? 0 : earlierFrogs, 'flag_run'),
      ...flag('rival', race?.result.score ?? 0, 'rival', race?.name),
    ];
  }

  hostUpdated(): void {
    const { run, status } = this.#shell;
    const laid = run?.sim.journey?.draws.length;
    if (!laid || status !== 'started') return;
    const { options } = run;
    if (this.#proving?.options === options && this.#proving.laid === laid) return;
    this.#proving = { options, laid };
    function* prove(first: number) {
      for (let i = 0; i < STRETCHES_AHEAD; i++) yield* drawFor(options, first + i);
    }
    this.#prover.run(betweenFrames(prove(laid)), { onDone: () => {}, onError: reportError });
  }

  hostDisconnected(): void {
    this.#prover.cancel();
    this.#proving = undefined;
  }

  /** Names the twist, unless that is left to a seed which has yet to be drawn. */
  start(): { choices: Content } {
    const { t, next } = this.#shell;
    if (!next.infoOf()) return { choices: nothing };
    const { options } = next.plan();
    const twist = options.twist === 'daily' && !next.isFixed('seed') ? 'none' : twistOf(options);
    const named = html`<b>${t('twist', { name: t(`twist_${snake(twist)}`) })}</b>${t(`twist_about_${snake(twist)}`)}`;
    const frogs = options.lives > 1 ? t('furthest_of', { count: options.lives }) : '';
    if (twist === 'none') return { choices: frogs ? note(frogs) : nothing };
    return { choices: html`<p class="feature" part="twist">${named} ${frogs}</p>` };
  }

  hud({ best, score, lives, course, respawn, status }: FroggerState): Content {
    const { t } = this.#shell;
    const hasSeveral = course.options.lives > 1;
    const isBetweenFrogs = respawn > 0 || status !== 'playing';
    const toBeat = hasSeveral ? score : Math.max(score, this.best);
    return [
      stat(t, { name: 'score', value: isBetweenFrogs ? score : best }, 'distance'),
      stat(t, { name: 'best', value: toBeat }, hasSeveral ? 'furthest' : 'flag_best'),
      hasSeveral ? stat(t, { name: 'lives', value: lives }) : nothing,
    ];
  }

  result({ journey, score }: FroggerState, { result }: Ending): ScreenShare & { details(): Content } {
    const { t } = this.#shell;
    const nextStar = STAR_ROWS.find((rows) => rows > score);
    const isBest = score > this.best && !result.assisted;
    const lines = [
      this.best > 0 && !isBest && t('best_is', { count: this.best }),
      nextStar && t('next_star_rows', { count: nextStar }),
    ];
    const extra = [
      isBest && this.best > 0 ? html`<p class="new-best" part="new-best">${t('new_best')}</p>` : nothing,
      lines.some(Boolean) ? note(lines.filter(Boolean).join(' '), 'next-star') : nothing,
    ];
    const frogs = journey!.distances.map((count, i): Figure => [
      t('frog_number', { number: i + 1 }),
      t('rows', { count }),
    ]);
    return { extra, details: () => figureTable(t, frogs) };
  }
}
