import { sudokuSvg } from 'arcade-elements/vim-sudoku/engine';
import { html } from 'lit';

export interface Puzzle {
  title: string;
  grid: string;
}

interface Layout {
  heading: string;
  perPage: number;
  solution?: boolean;
}

function picture({ title, grid }: Puzzle, solution = false) {
  const address = `data:image/svg+xml,${encodeURIComponent(sudokuSvg(grid, { title, solution }))}`;
  return html`<img src=${address} alt=${solution ? `The solution of ${title}` : title} />`;
}

/** As many sheets of paper as the puzzles need. */
export function papers(puzzles: Puzzle[], { heading, perPage, solution }: Layout) {
  return Array.from(
    { length: Math.ceil(puzzles.length / perPage) },
    (_, page) =>
      html`<div class="paper" data-per-page=${perPage}>
        <h2>${heading}</h2>
        ${puzzles.slice(page * perPage, (page + 1) * perPage).map((puzzle) => picture(puzzle, solution))}
      </div>`,
  );
}
