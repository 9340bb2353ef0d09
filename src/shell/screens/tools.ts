import { nothing } from 'lit';
import type { GameTypes } from '../../core/types.js';
import type { GameModel } from '../model.js';
import { button, ICONS, type Content } from './widgets.js';

/** The HUD's buttons. */
export function tools<G extends GameTypes>(game: GameModel<G>): Content {
  const { t, preferences, commands, fullscreen } = game;
  const { soundOn } = preferences;
  const full = fullscreen.on;
  const tool = (name: string, icon: string, onClick: () => unknown, look = '', pressed?: boolean) =>
    button(t(name), onClick, { look: `icon ${look}`, icon, part: `${name}-button`, pressed });
  return [
    tool('sound', soundOn ? ICONS.soundOn : ICONS.soundOff, () => preferences.set('sound', !soundOn), 'spare', soundOn),
    tool('help', ICONS.help, () => commands.toggleHelp(), 'spare'),
    game.status === 'started' ? tool('pause', ICONS.pause, () => commands.pause()) : nothing,
    tool('fullscreen', full ? ICONS.shrink : ICONS.expand, () => fullscreen.toggle(), '', full),
  ];
}
