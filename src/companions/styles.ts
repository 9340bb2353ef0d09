import { controls } from '../shell/view/styles/controls.js';
import { panelStyles } from './panelStyles.js';

export const companionStyles = [panelStyles, controls];
