import { css } from 'lit';

export const screens = css`
  .panorama {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(var(--_sky), var(--_horizon) 40%);
  }
  .panorama > .art {
    /* The card's title and padding grow with the width. */
    --_start-card-height: calc(280px + 18cqw);
    height: clamp(25%, 100% - var(--_start-card-height) - var(--_continue-height, 0px), 48%);
  }
  .frame:has([part~='continue-button']) .panorama > .art {
    --_continue-height: 54px;
  }
  .waiting .overlay {
    background: none;
  }
  .waiting .card:not(.wide) {
    align-self: end;
  }
  .links {
    width: 100%;
  }
  .links button {
    flex: 28%;
    min-width: min-content;
    overflow-wrap: normal;
  }
  /* The art is in the stage and the card is not, so both ask the frame: they must move aside together. */
  @container frame (aspect-ratio > 1) {
    .panorama {
      background: linear-gradient(var(--_sky), var(--_horizon) 70%);
    }
    .panorama > .art {
      --_left: max(47%, 310px + 2cqw);
      left: var(--_left);
      width: calc(98% - var(--_left));
      height: 100%;
    }
    .waiting .overlay .card:not(.wide) {
      flex-direction: column;
      align-items: center;
      place-self: center start;
      gap: clamp(4px, 2cqh, 14px);
      width: clamp(300px, 42cqw, 400px);
      margin-left: 2cqw;
    }
    .waiting .card > .half {
      display: contents;
    }
  }
`;
