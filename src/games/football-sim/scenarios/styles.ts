import { css } from 'lit';

export const storyStyles = css`
  .story {
    font-size: 14px;
  }
  /* A scenario's story takes the place of the line about the game. */
  [part~='start-screen']:has(.story) .half > p:not([class]) {
    display: none;
  }
  .story b {
    color: var(--_accent);
  }
`;
