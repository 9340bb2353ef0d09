// What the game itself says beside a competition: which match counts, which does not, and the way back.
import { html, nothing } from 'lit';
import { ORDER, WEIGHT } from '../../../shell/kernel/screens/Screens.js';
import type { Ending } from '../../../shell/kernel/session/Recorder.js';
import type { Translate } from '../../../shell/kernel/texts/text.js';
import { note } from '../../../shell/view/widgets.js';
import type { GameShell } from '../../GameLink.js';
import { fateText, firstLegText, roundName } from '../view/words.js';
import type { Career } from './Career.js';
import type { Held } from './LiveMatch.js';
import type { Matchday } from './Matchday.js';

const STRIP = `margin: 0; padding: 2px 10px; background: var(--_surface); font-size: 12px; font-weight: 600;
  text-align: center; overflow: hidden; white-space: nowrap; text-overflow: ellipsis`;

export interface Beside {
  t: Translate;
  matchday: Matchday;
  career(): Career | undefined;
  /** Brings the competition into view. */
  show(): void;
}

export function addGameLines(shell: GameShell, { t, matchday, career, show }: Beside, signal: AbortSignal): void {
  const { screens, session } = shell;
  const { live } = matchday;
  const isUnderWay = () => !!career()?.isBegun && !career()!.state.champion;
  const heldFor = ({ result }: Ending) =>
    live.ended?.run === (result.continues ?? result.run) ? live.ended : undefined;
  const matchOf = (held?: Held) => held && held.career.edition === held.edition && held.career.state.matches[held.id];

  function label(held: Held): string {
    const { state } = held.career;
    const match = matchOf(held);
    return [t(`format_${state.format}`), match && roundName(t, match), match && firstLegText(t, state, match)]
      .filter(Boolean)
      .join(' · ');
  }

  function strip(): unknown {
    const { played, replay } = session;
    const held = live.held ?? (live.ended?.match === played?.run ? live.ended : undefined);
    if (!played || replay || !(held || isUnderWay())) return nothing;
    return html`<p part="competition-line" .style=${STRIP} .textContent=${held ? label(held) : t('friendly')}></p>`;
  }

  function standing(ending: Ending): unknown {
    const held = heldFor(ending);
    if (!held) return ending === session.ending && isUnderWay() && note(t('friendly'), 'standing');
    const { state, saved } = held.career;
    return note((matchOf(held) && fateText(t, state, saved.club, held.id)) || label(held), 'standing');
  }

  function goBack(): void {
    session.quit('player');
    show();
  }

  const resume = () => matchday.resume(career()!);
  screens.addTo('readout', strip, signal);
  screens.addTo('standing', standing, signal);
  screens.addTo('verdict', (ending) => (heldFor(ending) ? note(t('again_is_friendly')) : nothing), signal, ORDER.last);
  screens.addTo(
    'intro',
    () => (isUnderWay() ? note(t('friendlies'), 'competition-line') : nothing),
    signal,
    ORDER.last,
  );
  screens.addTo(
    'startAction',
    () =>
      career()?.saved.live && {
        label: t('continue_match'),
        part: 'competition-button',
        run: resume,
        weight: WEIGHT.race,
      },
    signal,
    ORDER.last,
  );
  screens.addTo(
    'resultAction',
    (ending) =>
      heldFor(ending) && {
        label: t('back_to_competition'),
        part: 'competition-button',
        run: goBack,
        weight: WEIGHT.race,
      },
    signal,
    ORDER.first,
  );
}
