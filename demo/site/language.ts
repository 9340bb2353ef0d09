// The language of the games: the visitor's choice, or else their browser's. The site's own words stay English.
import { readStored, writeStored } from './stored.js';
import games from './games.json' with { type: 'json' };

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'vi'];

/** A playground sets its own game's `lang`, which is one of its settings. */
const SPEAKERS = `:is(${Object.keys(games)}, game-hub, football-competition):not(.playground-page *)`;

function preferredLanguage(): string {
  const wanted = [readStored('language'), ...navigator.languages.map((tag) => tag.split('-')[0].toLowerCase())];
  return wanted.find((code) => code && LANGUAGES.includes(code)) ?? 'en';
}

export function offerLanguages(): void {
  let language = preferredLanguage();

  function apply(): void {
    document.documentElement.dataset.language = language;
    const chooser = document.querySelector<HTMLSelectElement>('#language');
    if (chooser && chooser.value !== language) chooser.value = language;
    for (const element of document.querySelectorAll<HTMLElement>(SPEAKERS)) {
      if (element.lang !== language) element.lang = language;
    }
  }

  apply();
  new MutationObserver(apply).observe(document, { childList: true, subtree: true });
  document.addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.id !== 'language') return;
    language = target.value;
    writeStored('language', language);
    apply();
    document.dispatchEvent(new Event('site-language'));
  });
}
