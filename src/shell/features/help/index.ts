import { html, nothing } from 'lit';
import { closeButton } from '../../view/actions.js';
import { keysHelp } from '../../view/keysHelp.js';
import { card, note } from '../../view/widgets.js';
import type { Feature } from '../Features.js';

const help: Feature = (shell) => {
  const { t, screens, play, surroundings } = shell;
  screens.add('help', () => {
    const keys = keysHelp(shell);
    const body = html`<p>${t('goal')}</p>
      ${closeButton(shell)}${play.help?.(keys) ?? keys}${surroundings.touch ? nothing : note(t('help_vimium'))}`;
    return card('help', t('help'), body, undefined, 'wide');
  });
};

export default help;
