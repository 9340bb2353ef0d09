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
`;
