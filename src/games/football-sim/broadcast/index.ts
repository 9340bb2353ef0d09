// All that surrounds a match and that its first move does without: commentary, sound, goal replays, highlights and the radar.
import { html, nothing } from 'lit';
import { button, confetti, icon, type Content, type Shell } from '../../../shell/index.js';
import type { FootballTypes, Sim } from '../engine/simTypes.js';
import { kitStyle } from '../view/palette.js';
import { tool } from '../view/widgets.js';
import { stoppageCaption, toast } from './captions.js';
import { Director } from './Director.js';
import { drawPower } from './power.js';
import { drawRadar } from './radar.js';
import { commentary } from './commentary.js';
import { Voice } from './Voice.js';

export { en } from './en.js';
export { broadcastStyles as styles } from './styles.js';

const HURRY_ICON = 'M4 6l7 6-7 6zM13 6l7 6-7 6z';
const END_ICON = 'M6 5l9 7-9 7zM19 5v14';

/** Faster than this, a caption would only flicker. */
const UNREADABLE_RATE = 8;
const CHEER_S = 2.3;

const SHOWER = confetti();

/** One element's broadcast. It may join a match that is under way. */
export class Broadcast {
  readonly director: Director;
  readonly drawPower = drawPower;
  readonly drawRadar = drawRadar;
  readonly #game: Shell<FootballTypes>;

  constructor(game: Shell<FootballTypes>) {
    const director = new Director(game);
    const voice = new Voice(game, director);
    this.director = director;
    this.#game = game;
    game.session.on('played', (sim, action) =>
      director.replay.follow(sim, action, voice.justScored && !director.skipping),
    );
  }

  latestLine(sim: Sim): string | undefined {
    return commentary(this.#game.t, sim, 1)[0];
  }

  /** A goal, its replay, the sign that the match is being hurried, or a restart's name. */
  caption(sim: Sim): Content {
    const { t } = this.#game;
    const { director } = this;
    if (director.replay.sim) {
      return html`<div class="rerun" part="goal-replay">
        <b>${t('replay')}</b>${button(t('skip'), () => director.skipReplay())}
      </div>`;
    }
    if (director.rate > UNREADABLE_RATE && !director.replay.goalMs) {
      return director.highlights ? toast(icon(HURRY_ICON)) : nothing;
    }
    if (sim.phase !== 'goal' || sim.time >= sim.phaseAt + CHEER_S) return stoppageCaption(t, sim);
    return html`${SHOWER}
      <p class="cheer" part="celebration" .style=${kitStyle(sim.attack)}>
        <b>${t('phase_goal')}</b>${sim.toucher.sheet.name}
      </p>`;
  }

  /** The buttons of somebody who is only watching. A replay has its own speed and end. */
  tools(): Content {
    const { t, takesInput } = this.#game;
    const { director } = this;
    if (!director.watched) return nothing;
    const toggle = tool(
      t('highlights'),
      HURRY_ICON,
      () => director.togglePlayback(),
      'highlights',
      director.highlights,
    );
    if (!takesInput) return toggle;
    const speed = `${t.number(director.speed)}×`;
    return html`${toggle}
      <button
        type="button"
        class="icon"
        part="button speed-button"
        title=${t('speed')}
        aria-label="${t('speed')} ${speed}"
        translate="no"
        .textContent=${speed}
        @click=${() => director.changeSpeed('faster', true)}
      ></button>
      ${tool(t('skip_to_end'), END_ICON, () => director.skipToEnd(), 'skip')}`;
  }
}
