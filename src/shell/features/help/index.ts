import { html, nothing } from 'lit';
import { closeButton, keysHelp } from '../../view/actions.js';
import { card, note } from '../../view/widgets.js';
import type { Feature } from '../Features.js';

const help: Feature = (shell) => {
  const { t, screens, play, surroundings } = shell;
  screens.add('help', () => {
    const body = html`<p>${t('goal')}</p>
      ${closeButton(shell)}${play.help?.() ?? keysHelp(shell)}${surroundings.touch ? nothing : note(t('help_vimium'))}`;
    return card('help', t('help'), body, undefined, 'wide');
  });
};

export default help;
