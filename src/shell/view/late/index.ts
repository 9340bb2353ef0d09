// The screens that a first move does not need, with the texts and styles that they and the features share.
import { html } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import type { Question } from '../../kernel/screens/Screens.js';
import { lateEn } from '../../kernel/texts/lateEn.js';
import { confettiStyles } from '../confetti.js';
import { sheetStyles } from '../styles/sheets.js';
import { button, card, type Content } from '../widgets.js';
import { resultScreen, tallyScreen } from './result.js';
import { lateStyles } from './styles.js';

/** The answer that costs nothing is the main one. */
function questionScreen<G extends GameTypes>(
  { t, screens }: Shell<G>,
  { title, text, confirm, cancel = t('cancel'), part = '' }: Question,
): Content {
  const body = html`<p>${text}</p>
    <div class="row">
      ${button(cancel, () => screens.back(), { look: 'primary', part: 'cancel-button' })}
      ${button(confirm, () => screens.confirm(), { look: 'risky', part: `confirm-button ${part}` })}
    </div>`;
  return card('question', title, body, undefined, 'question');
}

export default function lateScreens<G extends GameTypes>(shell: Shell<G>): void {
  const { screens, session, preferences } = shell;
  preferences.addTexts(lateEn);
  screens.addStyles(sheetStyles, lateStyles, confettiStyles);
  screens.add('question', () => questionScreen(shell, screens.question!));
  screens.add('tally', () => tallyScreen(shell, session.ending!));
  for (const status of ['game-won', 'game-over']) screens.add(status, () => resultScreen(shell, session.ending!));
}
