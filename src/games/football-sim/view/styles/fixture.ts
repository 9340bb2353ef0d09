import { css } from 'lit';

export const fixtureStyles = css`
  .fixture {
    min-height: 44px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(84px) minmax(0, 1fr);
    gap: 4px;
    width: 100%;
  }
  .fixture > * {
    align-content: center;
  }
  .fixture .row {
    gap: 0;
    overflow-wrap: normal;
  }
  .fixture .row button {
    padding: 0;
    font-size: 13px;
  }
  /* A long name goes under its shirt, where it has the whole column. */
  .fixture .team {
    flex-wrap: wrap;
    row-gap: 0;
    font-size: min(14px, 3.8cqw);
  }
  [part~='start-screen'] button.primary {
    min-width: 104px;
  }
  .card .keys li:not(:has(kbd)) {
    grid-column: 1 / -1;
    width: 100%;
  }
`;
