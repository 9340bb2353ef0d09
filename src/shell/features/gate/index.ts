import { html } from 'lit';
import { closeButton } from '../../view/actions.js';
import { button, card } from '../../view/widgets.js';
import type { Feature } from '../Features.js';
import { Hold } from './Hold.js';

/** The screen of a start that the page holds with `waitUntil`. */
const gate: Feature = (shell) => {
  const { t, screens, page } = shell;
  const hold = new Hold(shell);
  page.parts.add(hold);

  // Space presses whatever is marked as main, and otherwise closes a screen. An impatient press must not end the wait.
  const waiting = () =>
    html`${closeButton(shell)}<progress part="progress" data-main aria-label=${t('gate_waiting')}></progress>
      <p>${t('gate_waiting_text')}</p>`;
  const refused = (message: string) =>
    html`<p part="gate-message" role="alert" .textContent=${message}></p>
      <div class="row">${button(t('close'), () => screens.back(), { look: 'primary', part: 'cancel-button' })}</div>`;
  screens.add('gate', () => {
    const { refusal } = hold;
    return refusal ? card('gate', t('gate_refused'), refused(refusal)) : card('gate', t('gate_waiting'), waiting());
  });
  return { holdStart: (outcome) => hold.until(outcome) };
};

export default gate;
