import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { Late } from '../late/late.js';
import type { GameModel } from '../model.js';
import { closeButton } from './buttons.js';
import { card, type Content } from './widgets.js';

/** A screen that is drawn by late code. Until that is here, it is a card that can be closed. */
export function lateScreen<G extends GameTypes, Code>(
  game: GameModel<G>,
  part: Late<Code>,
  render: (code: Code) => Content,
): Content {
  const { t, lateCode } = game;
  const code = lateCode.get(part);
  if (code) return render(code);
  const progress = html`<progress part="progress" aria-label=${t('loading')}></progress>`;
  return card('loading', t('loading'), [closeButton(game), lateCode.failed ? nothing : progress]);
}
