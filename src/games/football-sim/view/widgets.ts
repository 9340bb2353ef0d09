import { button, type Content, type Shell } from '../../../shell/index.js';
import type { FootballTypes } from '../engine/simTypes.js';

export const tool = (label: string, icon: string, onClick: () => void, part: string, pressed?: boolean): Content =>
  button(label, onClick, { look: 'icon', icon, part: `${part}-button`, pressed });

export const screenButton = (
  { t, screens }: Shell<FootballTypes>,
  screen: string,
  look?: string,
  label = screen,
): Content => button(t(label), () => screens.open(screen), { look, part: `${screen}-button` });
