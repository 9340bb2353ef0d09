import { css, html } from 'lit';
import type { GameTypes } from '../../../core/types.js';
import type { Shell } from '../../game.js';
import { clockText } from '../../kernel/texts/text.js';
import { button, ICONS, type Content } from '../../view/widgets.js';
import type { Viewing } from './Viewing.js';

export const viewerStyles = css`
  .viewer {
    position: relative;
    grid-row: 3;
  }
  .viewer input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0 8px;
  }
  .viewer .whose {
    position: absolute;
    bottom: 100%;
    left: 0;
    max-width: 100%;
    padding: 2px 12px 0;
    overflow: hidden;
    border-top-right-radius: 10px;
    background: var(--_surface);
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

export function seek<G extends GameTypes>({ session }: Shell<G>, viewing: Viewing<G>, position: number): void {
  session.jump(() => {
    viewing.seek(position);
    return session.replay === viewing;
  });
}

export function viewerBar<G extends GameTypes>(shell: Shell<G>, viewing: Viewing<G>): Content {
  const { session, commands, page, t } = shell;
  const { position, start, end, playing, finished, speed, name } = viewing;
  const toggle = () => {
    if (playing) return commands.pause();
    if (finished) seek(shell, viewing, start);
    commands.resume();
  };
  const nextSpeed = () => {
    viewing.nextSpeed();
    page.requestUpdate();
  };
  const label = t(finished ? 'watch_again' : 'play');
  const icon = finished ? ICONS.redo : ICONS.play;
  return html`<div class="viewer" part="viewer" role="group" aria-label=${t('replay')}>
    <span class="whose" .textContent=${name ? t('replay_of', { name }) : t('replay')}></span>
    ${button(playing ? t('pause') : label, toggle, { look: 'icon main', icon: playing ? ICONS.pause : icon })}
    <input
      type="range"
      aria-label=${t('seek')}
      aria-valuetext=${clockText(position)}
      min=${start}
      max=${end}
      .value=${`${position}`}
      @input=${(event: Event) => seek(shell, viewing, (event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="note" translate="no" .textContent=${clockText(position)}></span>
    <button
      type="button"
      class="icon"
      part="button"
      title=${t('speed')}
      translate="no"
      .textContent=${`${t.number(speed)}×`}
      @click=${nextSpeed}
    ></button>
    ${button(t('close'), () => session.stopWatching('player'), { look: 'icon', icon: ICONS.close })}
  </div>`;
}
