import { css } from 'lit';

export const styles = css`
  :host {
    --_height: clamp(470px, 93cqw + 128px, 720px);
  }
  .play {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .field {
    position: relative;
    flex: 1;
  }
  .toast.low {
    top: auto;
    bottom: 24px;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 4px 16px;
    padding: 4px;
    background: var(--_surface);
  }
  .bar div {
    display: flex;
    gap: 6px;
  }
  .bar [aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_accent);
  }
  .pad button.icon {
    width: 60px;
    height: 50px;
    border-color: var(--_border);
    color: var(--_text);
  }
  .combo {
    position: relative;
    padding: 4px 0;
  }
  .combo i {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    border-radius: 2px;
    background: var(--_special);
    transform-origin: 0;
    forced-color-adjust: none;
  }
  @container (aspect-ratio > 1.35) {
    .play {
      flex-direction: row;
    }
    .bar {
      flex-direction: column;
      align-items: center;
      gap: 12px;
    }
    .bar:not(:has(.pad)) div {
      flex-direction: column;
    }
    .bar .pad {
      display: grid;
    }
    .pad button {
      grid-row: 2;
    }
    .pad :nth-child(2) {
      grid-area: 1 / 2;
    }
  }
  /* The board has a bar for the time, and a notice for the level. */
  @container (width < 350px) {
    [part~='stat-level'],
    .stats:has(.combo) [part~='stat-time'] {
      display: none;
    }
  }
  @container (width < 440px) {
    .stats:has(.combo) [part~='stat-level'] {
      display: none;
    }
  }
`;
