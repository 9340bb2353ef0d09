export { drawClubs } from '../engine/clubs/draw.js';
export { crest } from './crest.js';
export { en } from './en.js';
export { ClubPicker, savedSides, styleText } from './picker.js';
export { clubStyles as styles } from './styles.js';
