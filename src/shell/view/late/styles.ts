import { css } from 'lit';

export const lateStyles = css`
  .account p {
    margin: 0;
  }
  .daily {
    color: var(--_accent);
    font-size: 14px;
    font-weight: 600;
  }
  tr[aria-current] > * {
    background: var(--_background);
    color: var(--_accent);
    font-weight: 700;
  }
  [part~='done-screen'] :is([part='next-star'], details:not(:has(.chooser))) {
    display: none;
  }
  summary {
    padding: 12px 8px;
    color: var(--_muted);
    font-size: 13px;
    cursor: pointer;
  }
  details > div {
    max-width: 100%;
    margin-bottom: 6px;
  }
  .explained {
    font-size: 16px;
    font-weight: 600;
    line-height: 1.4;
    letter-spacing: 0;
  }
  .question h2 {
    font-size: 22px;
  }
  button.risky {
    border-color: var(--_danger);
    color: var(--_danger);
  }
  @container (width > 700px) {
    [part~='done-screen'],
    [part~='stats-screen'] {
      --_way: row;
      --_half: flex;
      --_width: 660px;
    }
  }
`;
