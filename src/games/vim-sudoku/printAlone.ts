import { css, render } from 'lit';
import { windowOf, type Shell } from '../../shell/index.js';
import type { SudokuDefinition, SudokuTypes } from './engine/types.js';
import { printout, printStyles } from './view/printout.js';

/** Takes the rest of the page off the paper, and whatever would make the page itself longer than one sheet. */
const pageStyles = css`
  @media print {
    :root,
    :root > body {
      all: revert !important;
      color-scheme: light !important;
    }
    :root > :not(body),
    :root > body > :not([data-arcade-printout]),
    :root > body::before,
    :root > body::after {
      display: none !important;
    }
    :root > body > [data-arcade-printout] {
      all: initial !important;
      display: block !important;
      font-family: system-ui, sans-serif !important;
    }
  }
`;

/** Prints a puzzle without the page around it. */
export function printAlone(shell: Shell<SudokuTypes>, definition: SudokuDefinition): void {
  const document = shell.host.ownerDocument;
  const window = windowOf(shell.host);
  // A sheet can be adopted only in the document that made it.
  const [pageSheet, ownSheet] = [pageStyles, printStyles].map(({ cssText }) => {
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
  const paper = document.createElement('div');
  const root = paper.attachShadow({ mode: 'open' });
  paper.toggleAttribute('data-arcade-printout');
  root.adoptedStyleSheets = [ownSheet];
  render(printout(shell, definition), root);

  const listening = new AbortController();
  const restore = () => {
    listening.abort();
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== pageSheet);
  };
  // A sandboxed frame ignores print() and never says that it is over, so the next input does too.
  for (const type of ['afterprint', 'pointerdown', 'keydown']) {
    window.addEventListener(type, restore, { signal: listening.signal, capture: true });
  }
  document.body.append(paper);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageSheet];
  window.print();
}
