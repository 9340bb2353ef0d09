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
  .cleared {
    width: 280px;
    animation: beam 0.25s 0.25s backwards;
  }
  .art.route {
    position: static;
    width: auto;
    height: 24cqh;
    border-radius: 8px;
    background: var(--_ground);
  }
  .vignette {
    width: 100%;
    max-height: 26cqh;
    border-radius: 12px;
    background: linear-gradient(var(--_sky), var(--_horizon) 78%, var(--_ground) 0);
  }
  .tale {
    min-height: 4.2em;
  }
  .levels,
  .guide {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(23cqw, 140px), 1fr));
    gap: 8px;
    width: 100%;
    padding: 0;
  }
  .levels button {
    flex-direction: column;
    gap: 2px;
    padding: 8px 2px;
    background: var(--_background);
  }
  .levels b {
    font-size: 20px;
  }
  .levels small {
    flex: 1;
    font-size: 12px;
  }
  .levels .stars {
    gap: 0;
  }
  .levels .glyph {
    width: 18px;
    height: 18px;
    animation: none;
  }
  .guide {
    grid-template-columns: repeat(auto-fit, minmax(min(34cqw, 140px), 1fr));
    list-style: none;
    color: var(--_muted);
    font-size: 13px;
  }
  .guide b {
    display: block;
    color: var(--_text);
  }
  .things {
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    text-align: left;
  }
  .things li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .things .swatch {
    width: 44px;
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
