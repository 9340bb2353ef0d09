import { LitElement } from 'lit';

export const siteTheme = (): 'dark' | 'light' =>
  document.documentElement.dataset.theme === 'light' ? 'light' : 'dark';

export const onThemeChange = (listener: () => void): void => document.addEventListener('site-theme', listener);

export const siteLanguage = (): string => document.documentElement.dataset.language ?? 'en';

export const onLanguageChange = (listener: () => void): void => document.addEventListener('site-language', listener);

export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A piece of a page. It has no shadow root, so the site's one style sheet reaches it. */
export class View extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
