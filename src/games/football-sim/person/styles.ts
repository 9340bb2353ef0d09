import { css } from 'lit';

export const padStyles = css`
  .pad {
    grid-area: 1 / 1;
    z-index: 1;
    display: flex;
    align-items: end;
    justify-content: space-between;
    padding: 10px 14px;
    opacity: 0.85;
    pointer-events: none;
  }
  .stick,
  .pad button {
    border-radius: 50%;
    pointer-events: auto;
    touch-action: none;
  }
  .stick {
    width: 112px;
    padding: 29px;
    border: 2px solid var(--_border);
    background: var(--_background);
  }
  .stick i {
    display: block;
    height: 50px;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--_accent);
  }
  .buttons {
    display: grid;
    grid: 58px 58px / 58px 58px;
    gap: 6px;
  }
  .pad button {
    padding: 0;
    background: var(--_background);
    font-size: 13px;
  }
  .pad :is(.down, button:last-child) {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  @container (aspect-ratio < 1) {
    .pad {
      grid-row: 3;
      align-items: center;
      padding-top: 0;
      opacity: 1;
    }
  }
  /* There is no room for the bar, so Manage alone stays, on the pitch between the caption and the stick. */
  @container (height < 340px) and (aspect-ratio > 1) {
    .play:has(.pad) .bar {
      grid-area: 1 / 1;
      place-self: start;
      z-index: 1;
      margin: 44px 4px;
    }
    .play:has(.pad) .bar > :not([part~='manage-button']) {
      display: none;
    }
    .play:has(.pad) [part~='manage-button'] {
      background: var(--_background);
      opacity: 0.85;
    }
  }
`;
