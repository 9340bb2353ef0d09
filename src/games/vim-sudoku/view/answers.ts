import { css, html } from 'lit';
import { button, type Content, type Translate } from '../../../shell/index.js';

/** A question, with the answer that costs nothing first. Each is the key of its label, and what it does. */
export function question(t: Translate, text: string, ...answers: [label: string, run: () => unknown][]): Content {
  const buttons = answers.map(([label, run], i) =>
    button(t(label), run, { look: i ? '' : 'primary', part: 'answer-button' }),
  );
  return html`<div class="talk long">
    <p class="message" part="message" tabindex="0" .textContent=${text}></p>
    <div class="answers">${buttons}</div>
  </div>`;
}

/** What the aids add to the board, and the room for a long text with its buttons. */
export const answerStyles = css`
  .cell .struck {
    color: var(--_danger);
    font-weight: 800;
    text-decoration: line-through 2px;
  }
  .cell .earlier {
    font-weight: 400;
    text-decoration-thickness: 1px;
  }
  .cell.wrong span {
    color: var(--_danger);
    text-decoration: line-through 2px;
  }
  .cell.hint-flash-correct {
    --tint: var(--_success);
    color: var(--_text);
    font-weight: 700;
  }
  /* A long text lies over the pad, so that the board keeps its size. */
  .talk.long {
    grid-row: message / pad;
    position: relative;
    z-index: 1;
    justify-content: space-between;
    contain: size;
    background: var(--_background);
  }
  .desk:has(.long) .pad {
    visibility: hidden;
  }
  .answers {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 4px;
    padding: 4px 8px 8px;
  }
  .answers button:not(.icon) {
    flex: auto;
    min-width: 44px;
    max-width: 200px;
    padding: 0 8px;
    font-size: 14px;
  }
  @container (aspect-ratio > 1.05) and (height > 480px) {
    .talk.long {
      grid-row: message;
      justify-content: center;
    }
    .desk:has(.long) .pad {
      visibility: inherit;
    }
    .answers {
      padding: 0 10px 10px 0;
    }
  }
`;
