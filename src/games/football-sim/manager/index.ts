export { en } from './en.js';
export { ManagerScreen } from './ManagerScreen.js';
export { managerStyles as styles } from './styles.js';
