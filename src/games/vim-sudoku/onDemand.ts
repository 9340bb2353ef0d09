import { asInputError, Slicer, type Load, type Shell } from '../../shell/index.js';
import type { SudokuTypes } from './engine/types.js';

/** For a view: gives nothing until a module has been fetched, and from then on the one thing made from it. */
export function onDemand<Module, Thing>(
  { code }: Shell<SudokuTypes>,
  load: Load<Module>,
  make: (module: Module) => Thing,
): () => Thing | undefined {
  let thing: Thing | undefined;
  return () => {
    const module = code.get(load);
    if (module) thing ??= make(module);
    return thing;
  };
}

/** For a command: calls `use` with a module, at once if it is at hand. A failure to fetch it is reported. */
export function withModule<Module>(
  { code, page }: Shell<SudokuTypes>,
  load: Load<Module>,
  use: (module: Module) => void,
): void {
  new Slicer().run(code.need(load), {
    onDone: use,
    onError: (error) => page.reportError(asInputError(error, 'script')),
  });
}
