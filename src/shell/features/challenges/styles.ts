import { css } from 'lit';

export const challengeStyles = css`
  .challenge {
    display: grid;
    justify-items: center;
    gap: 6px;
    width: 100%;
    padding: 8px;
    border: 1px solid var(--_special);
    border-radius: 10px;
    font-size: 14px;
  }
  /* Until a link has opened, the card would offer another game than the one that its reader came for. */
  .opening {
    display: grid;
    justify-items: center;
    gap: 8px;
  }
  .opening ~ *,
  .half:has(.opening) + .half {
    display: none;
  }
  /* A second line of the HUD, which has no room for it on a phone. */
  .hud,
  .ghost {
    grid-area: 1 / 1;
  }
  .ghost {
    display: flex;
    gap: 8px;
    margin: 48px 0 0;
    padding: 0 14px 4px;
    background: var(--_surface);
    color: var(--_special);
    font-size: 13px;
    white-space: nowrap;
  }
  .ghost span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .ghost b {
    margin-left: auto;
  }
  .ghost .passed {
    overflow: hidden;
    color: var(--_success);
    text-overflow: ellipsis;
  }
  output {
    max-height: 64px;
    overflow: clip;
    font-size: 13px;
    -webkit-user-select: all;
    user-select: all;
  }
`;
