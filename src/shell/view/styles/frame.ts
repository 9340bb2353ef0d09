import { css } from 'lit';

/*
 * The sizer gives the host its natural height, from its width alone (`--_height`, in `cqw`). The frame then fills
 * whatever box the page's own rules leave, and is the container for `cqw` and `cqh` inside it. Lengths are in px
 * because `rem` belongs to the page.
 */
export const frame = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    /* Unlike 100%, these leave room for a margin. */
    width: -moz-available;
    width: -webkit-fill-available;
    width: stretch;
    min-width: 280px;
    overflow: hidden;
    /* Under a page's 'pre', the template's own line breaks would add height. */
    white-space: normal !important;
    border-radius: var(--arcade-radius, 14px);
  }
  /* The natural width, for a parent that shrinks to fit. Unlike a width, a track gives way where there is less room. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 640px);
  }
  :host([hidden]) {
    display: none;
  }
  :host(:fullscreen),
  .frame.filling {
    border-radius: 0;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  .sizer {
    container-type: inline-size;
  }
  .sizer::before {
    content: '';
    display: block;
    height: var(--_height, clamp(520px, 100cqw, 640px));
    max-height: 100svh;
  }
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    box-sizing: border-box;
    position: absolute;
    inset: 0;
    container: frame / size;
    overflow: hidden;
    border-radius: inherit;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    --_mono: var(--arcade-font-mono, ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace);
    font: 15px/1.4 var(--arcade-font, system-ui, -apple-system, 'Segoe UI', sans-serif);
    font-variant-numeric: tabular-nums;
    color: var(--_text);
    background: var(--_background);
    color-scheme: dark;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    -webkit-text-size-adjust: 100%;
  }
  slot {
    -webkit-user-select: text;
    user-select: text;
  }
  .frame.light {
    color-scheme: light;
  }
  .frame.filling {
    position: fixed;
    z-index: 2147483647;
  }
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 4;
    border-radius: inherit;
    border: 1px solid var(--_border);
    pointer-events: none;
  }
  .frame:focus-visible::after {
    border: 2px solid var(--_accent);
  }
  .stage,
  .overlay {
    grid-area: 2 / 1;
    position: relative;
    min-height: 0;
  }
  .stage {
    container-type: size;
    isolation: isolate;
  }
  /* Everything moves when a game starts by itself, which would be a layout shift if it had been seen. */
  @media screen {
    .starting > * {
      visibility: hidden;
    }
    .starting progress {
      visibility: visible;
    }
  }
  .playing .board {
    touch-action: none;
  }
  .canvas,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .canvas i {
    position: absolute;
    forced-color-adjust: none;
    transition: color 1ms;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .toast {
    position: absolute;
    z-index: 2;
    left: 50%;
    top: 12px;
    translate: -50%;
    width: max-content;
    max-width: 92%;
    margin: 0;
    padding: 6px 14px;
    border: 1px solid var(--_border);
    border-radius: 18px;
    background: var(--_surface);
    text-align: center;
    font-weight: 600;
    pointer-events: none;
  }
  @media (prefers-reduced-motion: reduce) {
    :not(.canvas i),
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
