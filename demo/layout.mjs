// What every page has around its own content.

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" aria-hidden="true">
  <rect x="1" y="1" width="14" height="14" rx="4" fill="#7aa2f7"/><circle cx="24" cy="8" r="7" fill="#9ece6a"/>
  <path d="M8 16l8 8-8 8-8-8z" fill="#f7768e"/><rect x="17" y="17" width="14" height="14" rx="4" fill="#ffc777"/></svg>`;

const LINKS = {
  'lane-frogger.html': 'Frogger',
  'night-ninja.html': 'Ninja',
  'football-sim.html': 'Football',
  'vim-sudoku.html': 'Sudoku',
  'daily.html': 'Daily',
  'match-day.html': 'Match day',
  'season.html': 'Season',
  'sudoku-sheets.html': 'Print',
  'frogger-editor.html': 'Board editor',
  'ninja-editor.html': 'Level editor',
};

const navigation = (current) =>
  Object.entries(LINKS)
    .map(([file, name]) => `<a href="${file}"${file === current ? ' aria-current="page"' : ''}>${name}</a>`)
    .join('');

const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', vi: 'Tiếng Việt' };

const languageOptions = Object.entries(LANGUAGES)
  .map(([code, name]) => `<option value="${code}" lang="${code}" title="${name}">${code.toUpperCase()}</option>`)
  .join('');

const KEPT_HERE = 'What you play on this page, and your drafts, stay in your browser.';
const PUBLISHED =
  'The name, score and replay of a ranked run go to this site’s leaderboard, where anybody can see them. The rest stays in your browser.';

/** With `publishes`, the page has a leaderboard. */
export const pageHtml = ({ file, title, lead, script, body, publishes }) => `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · arcade-elements</title>
  <meta name="description" content="${lead}">
  <link rel="icon" href="assets/icon.svg">
  <link rel="stylesheet" href="dist/cdn/placeholders.css">
  <link rel="stylesheet" href="assets/site.css">
  <script src="assets/frame.js"></script>
  <script src="assets/${script}.js" defer></script>
</head>
<body class="${script}-page">
  <header class="top">
    <a class="skip" href="#main">Skip to the content</a>
    <a class="brand" href="index.html">${ICON}arcade-elements</a>
    <button id="menu" popovertarget="pages">Menu</button>
    <nav id="pages" popover aria-label="Site">${navigation(file)}</nav>
    <select id="language" aria-label="Language of the games" title="Language of the games">${languageOptions}</select>
    <button id="theme" class="icon" aria-label="Switch between dark and light" title="Switch between dark and light">
      <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8"/><path d="M12 4a8 8 0 0 1 0 16z" fill="currentColor"/></svg>
    </button>
  </header>
  <main id="main" tabindex="-1">
    <div class="intro"><h1>${title}</h1><p>${lead}</p></div>
    <noscript><p class="panel">The games need JavaScript.</p></noscript>
    ${body}
  </main>
  <footer>
    <p>MIT licence. This site makes no request to any other. ${publishes ? PUBLISHED : KEPT_HERE}</p>
    <a href="plain.html">The smallest page with a game</a>
  </footer>
</body>
</html>
`;
