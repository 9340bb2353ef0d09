import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameController } from '../GameController.js';
import { clockText } from '../locales/text.js';
import { button, ICONS, type Content } from './widgets.js';

export function viewerBar<G extends GameTypes>(game: GameController<G>): Content {
  const { viewer, t } = game;
  if (!viewer) return nothing;
  const { position, duration } = viewer.playback;
  const toggle = viewer.playing ? 'pause' : 'play';
  const nextSpeed = () => {
    viewer.nextSpeed();
    game.host.requestUpdate();
  };
  return html`<div class="viewer" part="viewer" role="group" aria-label=${t('replay')}>
    ${button(t(toggle), () => game.primary(), { look: 'icon', icon: ICONS[toggle] })}
    <input
      type="range"
      aria-label=${t('seek')}
      aria-valuetext=${clockText(position)}
      max=${duration}
      .value=${`${position}`}
      @input=${(event: Event) => game.seek(+(event.target as HTMLInputElement).value)}
    />
    <span class="note" translate="no" .textContent=${clockText(position)}></span>
    <button
      type="button"
      class="icon"
      part="button"
      title=${t('speed')}
      translate="no"
      .textContent=${`${viewer.speed}×`}
      @click=${nextSpeed}
    ></button>
    ${button(t('close'), () => game.stopWatching('player'), { look: 'icon', icon: ICONS.close })}
  </div>`;
}
