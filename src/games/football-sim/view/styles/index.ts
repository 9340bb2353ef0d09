import { padStyles } from './pad.js';
import { panelStyles } from './panel.js';
import { scoreboardStyles } from './scoreboard.js';
import { stageStyles } from './stage.js';

export const styles = [stageStyles, scoreboardStyles, padStyles, panelStyles];
