import { bars } from './bars.js';
import { controls } from './controls.js';
import { frame } from './frame.js';
import { screens } from './screens.js';
import { paletteStyles, SHELL_PALETTE } from './theme.js';

export const shellStyles = [frame, paletteStyles(SHELL_PALETTE), controls, bars, screens];
