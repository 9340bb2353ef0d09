import { fixtureStyles } from './fixture.js';
import { scoreboardStyles } from './scoreboard.js';
import { stageStyles } from './stage.js';

export const styles = [stageStyles, scoreboardStyles, fixtureStyles];
