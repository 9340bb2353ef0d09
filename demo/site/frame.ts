// What every page does. It runs before the first paint, so that a page never flashes in the wrong colours.
import { LANGUAGES, offerLanguages } from './language.js';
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

// Following the link would replace the fragment, which holds a page's settings, its chosen game or a challenge.
document.addEventListener('click', (event) => {
  if (!(event.target as Element).closest('.skip')) return;
  event.preventDefault();
  document.querySelector('main')!.focus();
});

const addScript = (name: string, type = '') =>
  document.head.append(Object.assign(document.createElement('script'), { src: `dist/cdn/${name}.js`, type }));

// A browser runs no module, and so no loader, on a page that is opened from a disk. The single files do run there.
if (location.protocol === 'file:') {
  for (const name of ['game-hub', 'arcade-elements', 'football-competition', 'game-archive']) addScript(name);
  for (const language of LANGUAGES.filter((code) => code !== 'en')) addScript(`languages/${language}`);
} else {
  addScript('loader', 'module');
}

offerLanguages();
