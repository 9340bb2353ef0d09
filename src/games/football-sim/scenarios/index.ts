export { scenarios } from '../engine/scenarios/stage.js';
export { en } from './en.js';
export { storyText, taskText } from './story.js';
