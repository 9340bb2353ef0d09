import { css } from 'lit';

export const styles = css`
  :host {
    --_height: clamp(490px, 93cqw + var(--_chrome, 128px), 720px);
  }
  @media (pointer: coarse) {
    :host {
      --_chrome: 210px;
    }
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
  .field .toast {
    top: 4px;
    padding-block: 3px;
    font-size: clamp(13px, 3.6cqmin, 16px);
  }
  .field .toast.low {
    top: 62%;
  }
  .field .toast.banner {
    top: 42%;
    padding: 0.3em 0.8em;
    border: 2px solid var(--_success);
    font-size: clamp(20px, 6cqmin, 36px);
    font-weight: 800;
    animation: swell 0.3s ease-out;
  }
  @keyframes swell {
    from {
      scale: 0;
    }
    70% {
      scale: 1.2;
    }
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 4px 16px;
    padding: 4px;
    background: var(--_surface);
  }
  .pad {
    display: grid;
    gap: 6px;
  }
  .pad button.icon {
    grid-row: 2;
    width: clamp(60px, 22cqmin, 84px);
    height: 50px;
    border-color: var(--_border);
    color: var(--_text);
  }
  .pad button.icon:first-child {
    grid-area: 1 / 2;
  }
  .pad :nth-child(2) {
    grid-column: 2;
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
  }
  /* The time is the figure to spare, as the board has a bar for it. */
  @container (width < 320px) {
    [part~='stat-time'] {
      display: none;
    }
  }
  @container (width < 440px) {
    .stats:has(.combo) [part~='stat-time'],
    :not(.busy) > .hud [part~='stat-time'] {
      display: none;
    }
  }
`;
