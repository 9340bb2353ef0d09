import { html, nothing } from 'lit';
import type { Fields } from '../../core/json.js';
import type { Seed } from '../../core/random.js';
import { note, type Content, type Shell } from '../../shell/index.js';
import type { ClubPicker } from './clubs/picker.js';
import { elementRules } from './elementRules.js';
import { openSides } from './engine/definition.js';
import type { FootballTypes, Side, Sim } from './engine/simTypes.js';
import type { MatchSettings, TeamId } from './engine/types.js';
import { bring, loadClubs, loadScenarios } from './late.js';
import { badge } from './view/badge.js';
import { screenButton } from './view/widgets.js';

/** Who meets whom next, and in what scenario: what the seed has drawn, and the clubs that the player has picked instead. */
export class Fixture {
  readonly #shell: Shell<FootballTypes>;
  /** Without a seed from the page, this one is kept, so that the match is the one that the start screen shows. */
  #seed?: Seed;
  /** The sides that the page leaves to `clubs`. */
  #open: TeamId[] = [];
  #picker?: ClubPicker;

  constructor(shell: Shell<FootballTypes>) {
    this.#shell = shell;
    shell.session.on('open', () => {
      if (this.#seed === undefined) return;
      this.#seed = undefined;
      shell.next.replan();
    });
    shell.screens.add('clubs', () => this.#pickerScreen());
  }

  /** Has the next match drawn as this one was. */
  keep({ definition }: Sim): void {
    if (definition.drawn) this.#seed = definition.seed;
  }

  complete(requested: Fields): MatchSettings {
    const settings = elementRules.options(requested);
    const { clubs, scenario, teams } = settings;
    this.#open = clubs ? openSides(teams) : [];
    if ((clubs || scenario === 'random') && !this.#shell.next.isFixed('seed')) {
      this.#seed ??= settings.seed;
      settings.seed = this.#seed;
    }
    const picked = this.#picker?.teamsWith(teams, this.#open);
    return picked ? elementRules.options({ ...settings, teams: picked }) : settings;
  }

  /** A scenario's story and its task. */
  story(sim: Sim): Content {
    const { t } = this.#shell;
    const { scenario } = sim.definition;
    return scenario && bring(this.#shell, loadScenarios)?.story(t, sim, scenario);
  }

  /** For the start screen. `own` is the side that the page has given the person. */
  render(sim: Sim, own: unknown): Content {
    const shell = this.#shell;
    const { t, calendar } = shell;
    const team = (side: Side) => {
      const style = side.team.style && !sim.definition.scenario && bring(shell, loadClubs)?.styleText(t, side.team);
      return html`<div>
        ${badge(shell, sim, side)}${side.id === own ? note(t('you')) : nothing}
        ${style ? html`<div class="note style">${style}</div>` : nothing}
      </div>`;
    };
    // A daily is the same for everybody.
    const mayPick = this.#open.length > 0 && !calendar.day && bring(shell, loadClubs);
    return html`<div class="fixture">
        ${team(sim.sides[0])}
        <div class="row">
          ${screenButton(shell, 'lineups', 'link')}${mayPick ? screenButton(shell, 'clubs', 'link', 'pick_clubs') : nothing}
        </div>
        ${team(sim.sides[1])}
      </div>
      ${this.story(sim)}${mayPick ? mayPick.savedSides(shell, sim) : nothing}`;
  }

  #pickerScreen(): Content {
    const shell = this.#shell;
    const clubs = bring(shell, loadClubs);
    this.#picker ??= clubs && new clubs.ClubPicker(shell);
    return this.#picker?.render(this.#open);
  }
}
