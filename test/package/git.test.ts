import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pageHtml, ROOT } from '../support/pages.mjs';
import { solveSudoku, start, visitFolder, visitScript } from './play.js';
import { bundle, copyOf, projectWith, run } from './support.js';

it('a git+file:// install builds itself, and runs a game from a script tag and through a bundler', async (t) => {
  // A repository of its own, so that what is tested is the working tree rather than its last commit.
  const repository = copyOf(ROOT);
  const git = (...args) => run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'test');
  const project = await projectWith(`git+${pathToFileURL(repository)}`);

  const markup = '<vim-sudoku></vim-sudoku>';
  const script = '<script src="node_modules/arcade-elements/dist/cdn/arcade-elements.js"></script>';
  const { code } = await bundle(project, `import 'arcade-elements';`);
  for (const open of [
    () => visitFolder(t, project, { '/': pageHtml(script + markup) }),
    () => visitScript(t, markup, code),
  ]) {
    const page = await open();
    await start(page, 'vim-sudoku');
    await solveSudoku(page);
  }
});
