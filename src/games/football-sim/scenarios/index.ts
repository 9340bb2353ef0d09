export { scenarios } from '../engine/scenarios/stage.js';
export { en } from './en.js';
export { story, taskText } from './story.js';
export { storyStyles as styles } from './styles.js';
