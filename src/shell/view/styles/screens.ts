import { css } from 'lit';

export const screens = css`
  .overlay {
    z-index: 3;
    display: grid;
    padding: 10px;
    overflow: hidden;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: color-mix(in srgb, var(--_background) 35%, transparent);
  }
  .card {
    position: relative;
    place-self: center;
    display: flex;
    flex-direction: var(--_way, column);
    align-items: center;
    align-items: safe center;
    gap: 12px 20px;
    width: min(100%, var(--_width, 400px));
    max-height: 100%;
    padding: clamp(12px, 4cqmin, 24px);
    overflow: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    border: 1px solid var(--_border);
    border-radius: 16px;
    background: var(--_surface);
    box-shadow: 0 12px 40px #0005;
    text-align: center;
    text-wrap: pretty;
    animation: rise 0.25s ease-out;
  }
  .card.wide {
    width: min(100%, 720px);
  }
  .half > * {
    flex: none;
    margin: 0;
    max-width: 100%;
  }
  .card > .half {
    display: var(--_half, contents);
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: inherit;
    min-width: 0;
  }
  .corner {
    position: absolute;
    top: 4px;
    right: 4px;
  }
  h2,
  .explained::first-line {
    font-size: clamp(22px, 7cqmin, 32px);
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: -0.02em;
    white-space: pre-line;
    text-wrap: balance;
  }
  .note {
    color: var(--_muted);
    font-size: 13px;
  }
  .error {
    padding: 10px 12px;
    border: 1px solid;
    border-radius: 10px;
    color: var(--_danger);
    font-size: 14px;
    -webkit-user-select: text;
    user-select: text;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .row button:not(.primary) {
    padding: 0 12px;
    font-size: 14px;
  }
  .record-links {
    gap: 0;
    margin-block: -6px !important;
  }
  .row button.link:not(.primary) {
    padding: 0 8px;
    border-color: transparent;
    background: none;
    color: var(--_accent);
    font-size: 13px;
  }
  .overlay > .toast {
    width: min(96%, 400px);
    border-color: var(--_warning);
    font-size: 14px;
    font-weight: 400;
  }
  .toast:has(button) {
    position: static;
    grid-row: 2;
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 6px auto 0;
    translate: none;
    text-align: left;
    pointer-events: auto;
  }
  .toast button {
    flex: none;
  }
  .card:has(.corner) h2 {
    padding: 0 40px;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 12px;
    padding: 0;
    list-style: none;
    color: var(--_muted);
    font-size: 13px;
  }
  /* Side by side: any screen where the game is short, and a long one wherever there is room. */
  @container (height < 460px) and (width > 520px) {
    .split {
      --_way: row;
      --_half: flex;
      --_width: 680px;
    }
  }
  @container (height < 620px) {
    .card {
      row-gap: 8px;
    }
  }
  @keyframes rise {
    from {
      translate: 0 14px;
    }
  }
`;
