// The hub does everything else.
import '../EmbedSnippet.js';
import { onThemeChange, siteTheme } from '../View.js';

const followTheme = () => document.querySelector('game-hub')!.setAttribute('theme', siteTheme());
onThemeChange(followTheme);
followTheme();
