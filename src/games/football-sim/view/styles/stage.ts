import { css } from 'lit';

export const stageStyles = css`
  :host {
    --_height: clamp(590px, 56cqw + 92px, 780px);
  }
  .play {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    background: var(--_surface);
  }
  .field {
    grid-area: 1 / 1;
    position: relative;
    overflow: hidden;
  }
  .field .toast {
    display: flex;
    inset: 8px auto auto 8px;
    translate: none;
    padding: 3px 12px;
    font-size: 13px;
  }
  .cheer {
    position: absolute;
    inset: auto 0 12px;
    display: grid;
    margin: 0;
    padding: 6px;
    border-block: 4px solid var(--shirt);
    background: var(--_surface);
    text-align: center;
    font-weight: 600;
    pointer-events: none;
    animation: sweep 0.3s ease-out;
  }
  .cheer b {
    font: italic 900 clamp(24px, 8cqmin, 44px) / 1 var(--arcade-font, system-ui);
    text-transform: uppercase;
  }
  .rerun {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px;
  }
  .rerun b {
    padding: 4px 12px;
    border-radius: 6px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-style: italic;
    text-transform: uppercase;
  }
  .bar {
    grid-row: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 4px;
  }
  .bar p {
    flex: 1;
    min-width: 0;
    margin: 0 10px;
    font-size: 14px;
    line-height: 18px;
  }
  .bar p span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .bar .keys {
    align-items: center;
    margin: 0;
    row-gap: 0;
    font-size: 12px;
    line-height: 1;
  }
  .key-lists {
    max-width: 75%;
  }
  .key-lists kbd {
    margin-block: 0;
    line-height: 17px;
  }
  @container (width < 600px) {
    .key-lists {
      display: none;
    }
  }
  .bar [aria-pressed='true'] {
    color: var(--_accent);
  }
  .bar [aria-pressed='true'] path {
    fill: currentColor;
  }
  @container (width < 460px) {
    .viewing {
      flex-wrap: wrap;
      column-gap: 16px;
    }
    .viewing p {
      flex-basis: 100%;
      height: 36px;
      margin-top: 6px;
      align-content: center;
      text-align: center;
    }
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
  }
`;
