import { unsafeCSS, type CSSResult } from 'lit';
import { kebab } from '../../../core/options.js';

/** Colours by name: dark, then light if that differs. */
export type Palette<Name extends string = string> = Readonly<Record<Name, readonly [dark: string, light?: string]>>;

/** Tokyo Night and its light twin. Every pair of text and ground meets WCAG AA. */
export const SHELL_PALETTE = {
  background: ['#1a1b26', '#e9ebf3'],
  surface: ['#24283b', '#fafbff'],
  border: ['#414868', '#b4bad6'],
  text: ['#c0caf5', '#272c4d'],
  muted: ['#9aa5ce', '#50587a'],
  accent: ['#7aa2f7', '#2455c3'],
  onAccent: ['#16161e', '#ffffff'],
  success: ['#9ece6a', '#38631a'],
  warning: ['#e0af68', '#80520a'],
  danger: ['#f7768e', '#b01e45'],
  star: ['#ffc777', '#f5b019'],
  special: ['#bb9af7', '#6d3cb5'],
} as const satisfies Palette;

/**
 * Declares `--_name` for each colour, for styles to use. The host's `--arcade-name` is read but never set, so it
 * inherits from any ancestor.
 */
export function paletteStyles(palette: Palette): CSSResult {
  const declare = (theme: 0 | 1) =>
    Object.entries(palette)
      .map(([name, colors]) => `--_${kebab(name)}:var(--arcade-${kebab(name)},${colors[theme] ?? colors[0]})`)
      .join(';');
  return unsafeCSS(`.frame{${declare(0)}}.frame.light{${declare(1)}}`);
}
