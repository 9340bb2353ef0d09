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
    display: grid;
    gap: 1px;
  }
  .combo i {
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
      grid-template: '. u .' 'l d r';
    }
    .pad :nth-child(1) {
      grid-area: l;
    }
    .pad :nth-child(2) {
      grid-area: u;
    }
    .pad :nth-child(3) {
      grid-area: d;
    }
    .pad :nth-child(4) {
      grid-area: r;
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
