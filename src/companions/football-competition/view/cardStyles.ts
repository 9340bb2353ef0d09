import { css } from 'lit';

/** The next match, a match's sheet, the finish and the choice of clubs. */
export const cardStyles = css`
  .next,
  .report {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px;
    border-radius: 12px;
    background: var(--_surface);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .next {
    margin: 0 10px 2px;
    overflow: hidden;
  }
  .confetti {
    container-type: size;
  }
  .versus {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    font-weight: 600;
    line-height: 1.2;
  }
  .versus .team {
    flex-direction: column;
    align-self: start;
    gap: 4px;
  }
  .versus .team > [translate] {
    white-space: normal;
  }
  .versus .crest {
    width: 36px;
    height: 40px;
  }
  .versus > b {
    color: var(--_muted);
  }
  .report .versus > b {
    color: inherit;
    font-size: 24px;
  }
  .fate {
    font-weight: 600;
  }
  .out {
    color: var(--_danger);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .ways button,
  .work button {
    flex: 1 1 auto;
    min-width: 44px;
    padding: 0 8px;
    font-size: 14px;
    overflow-wrap: normal;
  }
  .ways button:not(.primary),
  .work button {
    background: var(--_background);
  }
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    gap: 0 10px;
    min-height: 44px;
    font-size: 14px;
    text-align: left;
  }
  .work progress {
    grid-row: 2;
  }
  .work button {
    grid-area: 1 / 2 / 3;
  }
  .chooser {
    width: auto;
  }
  .chooser button {
    min-width: 0;
  }
  .goals {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 40px;
    font-size: 14px;
  }
  .finish {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin: -10px -10px 0;
    padding: 12px 10px 8px;
    background: radial-gradient(90% 100% at 50% 0, #ffc77733, #0000);
  }
  .finish small {
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .finish h3 {
    font-size: 22px;
    line-height: 1.2;
  }
  .trophy,
  .finish .crest {
    flex: none;
    width: 52px;
    height: 58px;
    color: var(--_star);
  }
  .clubs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: 6px;
  }
  .clubs button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    gap: 0 8px;
    min-height: 55px;
    padding: 2px 8px;
    font-size: 13px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .clubs [translate]:last-child {
    grid-row: span 2;
  }
  .clubs small {
    font-size: 12px;
    font-weight: 400;
  }
  .clubs .crest {
    grid-row: span 2;
    width: 28px;
    height: 31px;
  }
`;
