import { css } from 'lit';

export const practiceStyles = css`
  [part='practice'] {
    display: flex;
    gap: 6px;
  }
  [part='practice'] button[aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_accent);
  }
  @container (aspect-ratio > 1.35) {
    [part='practice']:only-child {
      flex-direction: column;
    }
  }
`;
