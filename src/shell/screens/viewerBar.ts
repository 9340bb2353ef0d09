import { html, nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { clockText } from '../locales/text.js';
import { button, ICONS, type Content } from './widgets.js';

export function viewerBar<G extends GameTypes>(game: GameModel<G>): Content {
  const { playback, commands, t } = game;
  if (!playback) return nothing;
  const { position, duration, playing, speed } = playback;
  const toggle = playing ? 'pause' : 'play';
  return html`<div class="viewer" part="viewer" role="group" aria-label=${t('replay')}>
    ${button(t(toggle), () => commands.primary(), { look: 'icon', icon: ICONS[toggle] })}
    <input
      type="range"
      aria-label=${t('seek')}
      aria-valuetext=${clockText(position)}
      max=${duration}
      .value=${`${position}`}
      @input=${(event: Event) => commands.seek((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="note" translate="no" .textContent=${clockText(position)}></span>
    <button
      type="button"
      class="icon"
      part="button"
      title=${t('speed')}
      translate="no"
      .textContent=${`${t.number(speed)}×`}
      @click=${() => commands.nextReplaySpeed()}
    ></button>
    ${button(t('close'), () => commands.stopWatching(), { look: 'icon', icon: ICONS.close })}
  </div>`;
}
