import { tsImport } from 'tsx/esm/api';

/** Test-runner commands for what the stock ones lack: fingers, runs of keys, pixel ratios, screenshots, and verifying in Node. */
export const devicePlugin = () => ({
  name: 'device',
  async executeCommand({ command, payload, session }) {
    const page = () => session.browser.getPage(session.id);
    if (command === 'keys') {
      const { keyboard } = page();
      for (const chord of payload) {
        // Firefox's driver knows the space bar only by its character.
        const keys = chord.split(/\+(?=.)/).map((key) => (key === 'Space' ? ' ' : key));
        for (const key of keys) await keyboard.down(key);
        for (const key of keys.reverse()) await keyboard.up(key);
      }
    } else if (command === 'touch') {
      const [[x, y], ...rest] = payload;
      const finger = await page().touchscreen.touchStart(x, y);
      for (const point of rest) await finger.move(...point);
      await finger.end();
    } else if (command === 'screen') await page().setViewport(payload);
    else if (command === 'screenshot') await page().screenshot({ path: payload });
    else if (command === 'verify') {
      const { verifyReplay } = await tsImport('../../src/verify.ts', import.meta.url);
      return verifyReplay(...payload);
    } else return undefined;
    return true;
  },
});
