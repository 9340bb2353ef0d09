import { nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { Fullscreen } from '../element/Fullscreen.js';
import type { GameController } from '../GameController.js';
import { button, ICONS, type Content } from './widgets.js';

/** The HUD's buttons. */
export function tools<G extends GameTypes>(game: GameController<G>, fullscreen: Fullscreen): Content {
  const { t, soundOn } = game;
  const full = fullscreen.on;
  const tool = (name: string, icon: string, onClick: () => unknown, look = '', pressed?: boolean) =>
    button(t(name), onClick, { look: `icon ${look}`, icon, part: `${name}-button`, pressed });
  return [
    tool('sound', soundOn ? ICONS.soundOn : ICONS.soundOff, () => game.toggleSound(), 'spare', soundOn),
    tool('help', ICONS.help, () => (game.screen === 'help' ? game.back() : game.openScreen('help')), 'spare'),
    game.status === 'started' ? tool('pause', ICONS.pause, () => game.pause('player')) : nothing,
    tool('fullscreen', full ? ICONS.shrink : ICONS.expand, () => fullscreen.toggle(), '', full),
  ];
}
