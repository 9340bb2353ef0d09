import type { Feature } from '../Features.js';
import { Fullscreen } from './Fullscreen.js';

const fullscreen: Feature = ({ page, keyboard }) => {
  const part = new Fullscreen(page, () => keyboard.press({ key: 'Escape', code: 'Escape', repeat: false }));
  page.parts.add(part);
  return { toggleFullscreen: () => part.toggle().then(() => true) };
};

export default fullscreen;
