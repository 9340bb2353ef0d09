import { expect } from '@open-wc/testing';
import { click, hesitate, mount, part, textOf } from '../../support/browser.js';
import { finishRun, QUICK_DAILY } from '../../support/playable.js';
import { forEachGame, settleAnimations } from './support.js';

forEachGame("and the player's record", (tag) => {
  beforeEach(() => localStorage.clear());

  for (const theme of ['dark', 'light']) {
    it(`passes axe on the done, statistics, saved and last-result screens in ${theme}`, async () => {
      const { el } = await mount(`<${tag} theme="${theme}" ${QUICK_DAILY[tag]}></${tag}>`);
      const { screens } = el.controller.shell;
      const expectAccessible = async (name) => {
        await settleAnimations(el);
        expect(part(el, name), name).to.exist;
        await expect(el).to.be.accessible();
      };
      await finishRun(el);
      await el.updateComplete;
      await click(part(el, 'stats-button'));
      expect(textOf(part(el, 'stat-total-played'))).to.match(/1$/);
      await expectAccessible('stats-screen');
      for (const day of ['2020-01-01', '2020-01-02']) {
        el.openDay(day);
        await el.start();
      }
      el.openDay(el.calendar.today);
      await expectAccessible('done-screen');
      await hesitate();
      await click(part(el, 'saved-button'));
      await hesitate();
      await click(part(el, 'discard-button'));
      await expectAccessible('cancel-button');
      screens.open('last-result');
      await expectAccessible('last-result-screen');
    });
  }
});
