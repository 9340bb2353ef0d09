// Buttons that several screens have.
import { nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { button, ICONS, type Content } from './widgets.js';

export const closeButton = <G extends GameTypes>({ t, commands }: GameModel<G>): Content =>
  button(t('close'), () => commands.back(), { look: 'icon corner', icon: ICONS.close });

/** The button that starts a run, led by Continue if there is a run to go on with. */
export function startButtons<G extends GameTypes>(game: GameModel<G>, label: string, onStart: () => unknown): Content {
  const saved = game.next.resumableRun;
  const onContinue = () => game.launcher.continue(saved!);
  return [
    saved && button(game.t('continue'), onContinue, { look: 'primary', part: 'continue-button' }),
    button(label, onStart, { look: saved ? '' : 'primary', part: 'start-button' }),
    game.next.canTakeBack
      ? button(game.t('take_back'), () => game.launcher.takeBack(), { part: 'take-back-button' })
      : nothing,
  ];
}
