import { css } from 'lit';

export const clubStyles = css`
  .card .crest,
  .team .crest {
    stroke: var(--_muted);
    stroke-width: 1.2;
  }
  .fixture:has(.crest) > :not(.row) {
    align-content: start;
  }
  .fixture .team:has(.crest) {
    flex-direction: column;
    flex-wrap: nowrap;
  }
  .fixture .team .crest {
    width: clamp(32px, 9cqh, 56px);
  }
  .fixture .style {
    font-size: 12px;
    line-height: 1.25;
  }
  .card.picker {
    gap: 8px;
    width: min(100%, 780px);
    padding: 12px;
  }
  .picker h2 {
    font-size: 20px;
  }
  .picker .chooser {
    flex-wrap: nowrap;
    width: min(100%, 460px);
  }
  .picker .chooser button {
    min-width: 0;
    padding-inline: 4px;
    font-size: 13px;
    overflow-wrap: normal;
  }
  .clubs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
    gap: 4px;
    width: 100%;
  }
  .clubs button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 4px 1px 3px;
    font-size: 11px;
    font-weight: 500;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .clubs .crest {
    width: clamp(30px, 7cqmin, 54px);
  }
  .clubs small {
    position: absolute;
    top: 3px;
    right: 3px;
    color: var(--_muted);
    font-size: 10px;
  }
  .picker .about {
    position: sticky;
    bottom: -12px;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 68px;
    background: var(--_surface);
  }
  .about p {
    flex: 1;
    margin: 0;
    font-size: 13px;
    line-height: 1.25;
    text-align: left;
  }
  .about .note {
    display: block;
    font-size: 12px;
  }
  .about button.primary {
    min-width: 72px;
  }
  @container (width >= 700px) {
    .clubs {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
  }
`;
