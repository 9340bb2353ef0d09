const clash = (a, b) =>
  Math.floor(a / 9) === Math.floor(b / 9) ||
  a % 9 === b % 9 ||
  (Math.floor(a / 27) === Math.floor(b / 27) && Math.floor((a % 9) / 3) === Math.floor((b % 9) / 3));
const cells = [...Array(81).keys()];
const peers = cells.map((a) => cells.filter((b) => a !== b && clash(a, b)));

/** Up to `limit` solutions by plain backtracking. It shares no code with the engine, so it can judge it. */
export function plainSolutions(grid, limit) {
  const board = [...grid].map((cell) => +cell || 0);
  if (cells.some((a) => board[a] && peers[a].some((b) => board[a] === board[b]))) return [];
  const found = [];
  const search = () => {
    let best;
    for (const cell of cells) {
      if (board[cell]) continue;
      let used = 0;
      for (const peer of peers[cell]) used |= 1 << board[peer];
      const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !(used & (1 << digit)));
      if (!best || digits.length < best.digits.length) best = { cell, digits };
      if (digits.length < 2) break;
    }
    if (!best) return found.push(board.join(''));
    for (const digit of best.digits) {
      board[best.cell] = digit;
      if (found.length < limit) search();
    }
    board[best.cell] = 0;
  };
  search();
  return found;
}
