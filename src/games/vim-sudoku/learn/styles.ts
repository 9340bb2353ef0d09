import { css } from 'lit';

export const learnStyles = css`
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 210px), 1fr));
    gap: 6px;
    width: 100%;
    padding: 0;
    list-style: none;
  }
  .lessons button {
    justify-content: space-between;
    width: 100%;
    height: 100%;
    padding: 4px 12px;
    font-size: 14px;
    text-align: left;
    white-space: normal;
  }
  .lessons .pips {
    color: var(--_success);
  }
  .overlay:has(.lesson-card) {
    padding: 0;
  }
  .card.lesson-card {
    gap: 6px;
    width: 100%;
    height: 100%;
    padding: 12px 8px 8px;
    border: 0;
    border-radius: 0;
    background: var(--_background);
    animation: none;
  }
  .lesson-card h2 {
    font-size: 18px;
    line-height: 28px;
  }
  .lesson-card .lesson {
    flex: 1;
    display: grid;
    grid-template: 'tabs' auto 'paper' minmax(0, 1fr) 'text' 66px 'digits' 48px 'answers' 44px / minmax(0, 1fr);
    gap: 4px;
    width: 100%;
    min-height: 0;
  }
  .lesson .paper {
    margin: 0;
  }
  .lesson .sheet {
    grid-template: 0 minmax(0, 1fr) / 0 minmax(0, 1fr);
  }
  .lesson .ruler {
    display: none;
  }
  .positions {
    grid-area: tabs;
    width: 100%;
  }
  .positions .glyph {
    width: 16px;
  }
  .lesson-text {
    grid-area: text / text / digits / text;
    display: flex;
    flex-direction: column;
    min-height: 0;
    text-align: left;
  }
  .lesson:has(.lesson-digits) .lesson-text {
    grid-area: text;
  }
  .lesson .message {
    flex: 1;
    align-content: start;
    min-height: 0;
    padding: 2px 4px;
  }
  .asked {
    margin: 0;
    padding: 2px 4px;
    font-size: 14px;
    line-height: 1.3;
  }
  .verdict {
    color: var(--_danger);
    font-weight: 700;
  }
  .verdict.right {
    color: var(--_success);
  }
  .lesson-digits {
    grid-area: digits;
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    align-items: center;
    gap: 3px;
  }
  .lesson-digits button {
    min-width: 0;
    padding: 0;
    color: var(--_entry);
    font-size: 20px;
  }
  .lesson .answers {
    grid-area: answers;
    padding: 0;
  }
  @container (aspect-ratio > 1.05) {
    .lesson-card .lesson {
      grid-template:
        'paper tabs' auto 'paper text' minmax(0, 1fr) 'paper digits' auto 'paper answers' auto /
        minmax(0, 1fr) min(50%, 380px);
      gap: 10px 24px;
      max-width: calc(100cqh + 360px);
      padding: 0 12px 8px;
    }
    .lesson .paper {
      justify-content: end;
    }
    .lesson :is(.message.telling, .asked) {
      font-size: 16px;
      line-height: 1.45;
    }
  }
`;
