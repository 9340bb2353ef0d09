import { expect } from '@open-wc/testing';
import '../../src/companions/game-archive/index.js';
import '../../src/games/night-ninja/index.js';
import { fetchLanguagesWith } from '../../src/loader/fetchLanguages.js';
import { brokenWords, buttonNamed, click, mount, part, record, textOf, until } from '../support/browser.js';

const startLabel = (el) => textOf(part(el, 'start-button'));

describe('a language that arrives late', () => {
  it('replaces English in a game and in its companion', async () => {
    const { el, page } = await mount(
      `<night-ninja id="n" seed="daily" storage="off"></night-ninja><game-archive for="n"></game-archive>`,
    );
    page.lang = 'de-AT';
    await until(() => page.lastChild.shadowRoot.querySelector('[aria-label="Previous month"]'));
    expect([startLabel(el), part(el, 'frame').lang]).to.eql(['Play', 'en']);
    await import('../../src/languages/de.js');
    await until(() => page.lastChild.shadowRoot.querySelector('[aria-label="Voriger Monat"]'));
    expect([startLabel(el), part(el, 'frame').lang]).to.eql(['Spielen', 'de-AT']);
  });

  it('is fetched when the player chooses it, and not before', async () => {
    const fetched = [];
    fetchLanguagesWith(['fr', 'vi'], (language) => (fetched.push(language), import('../../src/languages/fr.js')));
    const { el } = await mount('<night-ninja lang="vi" storage="off"></night-ninja>');
    await click(part(el, 'settings-button'));
    expect([fetched, brokenWords(el)]).to.eql([[], []]);
    await click(buttonNamed(el, 'Français'));
    await until(() => textOf(part(el, 'title')) === 'Réglages');
    expect(fetched).to.eql(['fr']);
  });

  it('fires game-error when it fails, leaves the game in English, and is tried again', async () => {
    const { el } = await mount('<night-ninja storage="off"></night-ninja>');
    const log = record(el);
    let tries = 0;
    fetchLanguagesWith(['es'], () => (tries++ ? import('../../src/languages/es.js') : Promise.reject(new Error())));
    el.lang = 'es';
    await until(() => log.of('game-error').length);
    expect([log.of('game-error')[0].field, startLabel(el)]).to.eql(['lang', 'Play']);
    await until(() => startLabel(el) === 'Jugar');
  });
});
