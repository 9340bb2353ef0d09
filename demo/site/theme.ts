// Runs before the first paint, so that a page never flashes in the wrong colours.
import { readStored, writeStored } from './stored.js';

const system = matchMedia('(prefers-color-scheme: light)');
let chosen = readStored('theme');

function apply(): void {
  document.documentElement.dataset.theme = (chosen ? chosen === 'light' : system.matches) ? 'light' : 'dark';
  document.dispatchEvent(new Event('site-theme'));
}

apply();
system.addEventListener('change', apply);
document.addEventListener('click', ({ target }) => {
  if (!(target as Element).closest('#theme')) return;
  chosen = document.documentElement.dataset.theme === 'light' ? 'dark' : 'light';
  writeStored('theme', chosen);
  apply();
});
