import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { a11ySnapshotPlugin } from '@web/test-runner-commands/plugins';
import { launchOptions } from './scripts/test/browser.mjs';
import { bundlePlugin } from './test/support/bundlePlugin.mjs';
import { devicePlugin } from './test/support/devicePlugin.mjs';

export default {
  files: 'test/elements/**/*.test.ts',
  // `localhost` and `127.0.0.1` listen on every interface; this spelling listens on loopback alone.
  hostname: '127.1',
  port: 20000 + (process.pid % 10000),
  // In a second, background tab, animation frames stall.
  concurrency: 1,
  browsers: [
    chromeLauncher({ puppeteer: puppeteerCore, launchOptions: await launchOptions(process.env.TEST_BROWSER) }),
  ],
  plugins: [bundlePlugin(), a11ySnapshotPlugin(), devicePlugin()],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
};
