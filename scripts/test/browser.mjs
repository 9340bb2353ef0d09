// Finds a Chromium for tests, benchmarks and pictures, and installs one if the machine has none.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as browsers from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

const cacheDir = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));
const isRoot = process.getuid?.() === 0;

const onPath = (names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const onMac = (apps) =>
  ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    apps.map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
const onWindows = (programs) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    process.env[name] ? programs.map((program) => join(process.env[name], program)) : [],
  );

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is "${path}", which does not exist. Correct it or unset it.`);
  return path || undefined;
}

async function findChromium() {
  return (
    fromSetting('CHROME_PATH') ??
    [
      // The shell has no browser window to build for each page, and needs a third less CPU time.
      ...onPath(['chromium-headless-shell', 'chrome-headless-shell']),
      ...onPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe']),
      ...onMac(['Google Chrome', 'Chromium', 'Microsoft Edge']),
      ...onWindows(['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']),
      ...(await browsers.getInstalledBrowsers({ cacheDir })).map((browser) => browser.executablePath),
    ].find(existsSync)
  );
}

export async function chromiumPath() {
  const found = await findChromium();
  if (found) return found;
  const apt = isRoot && existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  console.error(`No Chrome or Chromium was found. Installing ${apt ? "Debian's headless one" : 'the headless shell'}.`);
  try {
    if (apt) {
      const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
      execFileSync('apt-get', ['update', '-qq'], options);
      execFileSync('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'], options);
      return '/usr/bin/chromium-headless-shell';
    }
    const browser = 'chrome-headless-shell';
    const buildId = await browsers.resolveBuildId(browser, browsers.detectBrowserPlatform(), 'stable');
    return (await browsers.install({ browser, buildId, cacheDir })).executablePath;
  } catch (cause) {
    const command = apt
      ? 'apt-get install chromium-headless-shell'
      : 'npx @puppeteer/browsers install chrome-headless-shell@stable --path .cache/browsers';
    throw new Error(`The browser could not be installed. Run "${command}", or set CHROME_PATH.`, { cause });
  }
}

export function firefoxPath() {
  const found =
    fromSetting('FIREFOX_PATH') ??
    [
      ...onPath(['firefox-esr', 'firefox']),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...onWindows(['Mozilla Firefox/firefox.exe']),
    ].find(existsSync);
  if (!found) throw new Error('No Firefox was found. Run "apt-get install firefox-esr", or set FIREFOX_PATH.');
  return found;
}

/** Puppeteer's launch options for `chromium` or `firefox`. */
export async function launchOptions(name = 'chromium') {
  if (name === 'firefox') return { browser: 'firefox', executablePath: firefoxPath(), args: [] };
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  // Chromium will not start as root with its sandbox on.
  const args = [
    ...quiet,
    '--disable-gpu',
    // Nothing here uses WebGL, and its emulator is slow to start.
    '--disable-software-rasterizer',
    '--no-first-run',
    // Each window would otherwise load the pages behind its address bar, which takes longer than many a test.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
    '--js-flags=--expose-gc',
    // Without it, the headless shell reloads a page on Back.
    '--enable-bfcache',
    ...(isRoot ? ['--no-sandbox'] : []),
  ];
  return { executablePath: await chromiumPath(), args };
}

export const launch = async (name) => puppeteer.launch(await launchOptions(name));
