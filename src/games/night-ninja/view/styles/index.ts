import { paletteStyles } from '../../../../shell/index.js';
import { PALETTE } from '../palette.js';
import { art } from './art.js';
import { screens } from './screens.js';
import { table } from './table.js';

export const styles = [paletteStyles(PALETTE), art, table, screens];
