/** The oldest browsers that the manual promises. test/package/oldestBrowsers.test.ts holds the code to them. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' };
